import pytest

from backend.problems import Problem
from backend.staff.service import grant, named, revoke
from backend.staff.tables import AuditEntry, Role
from backend.tuning import service as tuning
from tests.harness.tuned import note_comparison, promote, roll_back, with_fake_weights


@pytest.fixture
def zafu(start):
    return start(model="openai/configured")


def used_by(zafu, agent="personalization"):
    with zafu.runtime.transaction() as db:
        return tuning.in_use(db, zafu.runtime.settings, agent).name


def refusal(work, *arguments, **options):
    with pytest.raises(Problem) as raised:
        work(*arguments, **options)
    return raised.value.details.code


def test_promotions_stack_for_one_agent_and_roll_back_in_order(zafu, tmp_path):
    for name in ("first", "second"):
        note_comparison(zafu.runtime, folder := with_fake_weights(tmp_path / name))
        promote(zafu.runtime, folder)
        assert (used_by(zafu), used_by(zafu, "reflection")) == (
            f"local:{name}",
            "openai/configured",
        )
    assert refusal(promote, zafu.runtime, folder) == "already_in_use"
    for before in ("local:first", "openai/configured"):
        roll_back(zafu.runtime)
        assert used_by(zafu) == before
    assert refusal(roll_back, zafu.runtime) == "not_promoted"
    actions = [each.action for each in zafu.rows(AuditEntry)]
    assert actions == ["model.promote"] * 2 + ["model.roll_back"] * 2


def test_a_comparison_holds_only_for_its_weights_agent_and_opponent(zafu, tmp_path):
    one, other = (with_fake_weights(tmp_path / name) for name in ("one", "other"))
    assert refusal(promote, zafu.runtime, one, reason="Trust me") == "not_compared"
    note_comparison(zafu.runtime, one)
    assert refusal(promote, zafu.runtime, one, "reflection") == "not_compared"
    (one / "model.safetensors").write_text("trained again")
    assert refusal(promote, zafu.runtime, one) == "not_compared"
    for each in (one, other):
        note_comparison(zafu.runtime, each)
    promote(zafu.runtime, other)
    assert refusal(promote, zafu.runtime, one) == "not_compared"


def test_a_worse_model_needs_a_reason_which_is_kept(zafu, tmp_path):
    folder = with_fake_weights(tmp_path / "worse")
    note_comparison(zafu.runtime, folder, objections="Passes after repair: 50% against 90%")
    assert refusal(promote, zafu.runtime, folder) == "worse"
    for reason in (" ", "x" * 1001, "a\0b"):
        assert refusal(promote, zafu.runtime, folder, reason=reason) == "invalid_request"
    assert promote(zafu.runtime, folder, reason="It is faster").forced_because == "It is faster"
    assert [each.action for each in zafu.rows(AuditEntry)] == ["model.promote.forced"]


def test_only_a_present_admin_may_answer_for_it(zafu):
    with zafu.runtime.transaction() as db:
        grant(db, "Teacher", Role.TEACHER, 1)
        grant(db, "Gone", Role.ADMIN, 1)
        revoke(db, named(db, "Gone"))
        for name in ("Teacher", "Gone", "Nobody"):
            assert refusal(tuning.admin_named, db, name) == "admins_only"


def test_changed_or_missing_weights_are_not_in_use(zafu, tmp_path):
    note_comparison(zafu.runtime, folder := with_fake_weights(tmp_path / "tuned"))
    promotion = promote(zafu.runtime, folder)
    (folder / "chat_template.jinja").write_text("another template")
    assert "has changed" in tuning.fault_in(promotion, zafu.runtime.settings)
    folder.rename(tmp_path / "elsewhere")
    assert "is missing" in tuning.fault_in(promotion, zafu.runtime.settings)
    assert used_by(zafu) == "openai/configured"
