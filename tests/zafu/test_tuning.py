"""Compare, promote, serve and roll back SmolLM2-135M, beside a scripted provider."""

import math

import pytest
from typer.testing import CliRunner

from agents.models.endpoint import Deadline
from backend.tuning.tables import ModelComparison
from tests.harness.loopback import good_passage
from tests.harness.tuned import (
    note_comparison,
    promote,
    roll_back,
    with_fake_weights,
    with_real_weights,
)
from zafu import doctor
from zafu.cli import app
from zafu.research.tuning import held_out

NOTE = held_out.cases().check_ins[3]


@pytest.fixture(scope="module")
def tuned(tmp_path_factory):
    """As if every other case had been among its rows."""
    return with_real_weights(
        tmp_path_factory.mktemp("m") / "tuned", held_out=[held_out.id_of(NOTE)]
    )


@pytest.fixture
def zafu(start, provider):
    provider.says(good_passage)
    return start(**provider.settings)


@pytest.fixture
def models(zafu, monkeypatch):
    monkeypatch.setattr("backend.logs.configure_logging", lambda _: None)
    monkeypatch.setattr("backend.runtime.Runtime", lambda *_, **__: zafu.runtime)
    return lambda *given: CliRunner().invoke(app, ["models", *map(str, given)])


def say_hello(endpoint):
    from agents.models.llm import complete

    return complete([{"role": "user", "content": "Hi"}], endpoint, Deadline(math.inf), 2, 0)


def test_an_admin_compares_forces_a_promotion_and_rolls_it_back(zafu, models, tuned):
    zafu.staff("Ada", "admin")
    assert "have not been compared" in models("promote", tuned, "--by", "Ada").stderr
    compared = models("compare", tuned)
    assert "on 1 held-out cases" in compared.stdout and "tuned on them: 46." in compared.stderr
    assert "lambing season" in models("show", 1, "--passages").stdout
    assert "Too few cases" in models("promote", tuned, "--by", "Ada").stderr
    assert models("promote", tuned, "--by", "ada", "--force", "To try it").exit_code == 0
    listed = models("list").stdout
    assert f"personalization: {tuned}, by promotion 1\nreflection: openai/scripted" in listed
    assert "by Ada on comparison 1, forced: To try it" in listed
    rolled = models("rollback", "--agent", "personalization", "--by", "Ada")
    assert rolled.stdout == "personalization: openai/scripted, from ZAFU_MODEL\n"
    assert "rollback of 1" in models("list").stdout


def test_compare_names_what_is_wrong_and_stores_nothing(zafu, models, tmp_path):
    broken = with_fake_weights(tmp_path / "broken")
    assert "has no zafu.json" in models("compare", tmp_path).stderr
    assert "tuned for personalization" in models("compare", broken, "--agent", "alignment").stderr
    assert "not a whole checkpoint" in models("compare", broken, "--cases", 1).stderr
    assert "no such comparison" in models("show", 1).stderr
    assert not zafu.rows(ModelComparison)


def test_a_running_worker_follows_promotions_for_that_agent_alone(
    zafu, provider, tuned, monkeypatch
):
    shop, configured = zafu.shop, zafu.runtime.settings.hosted_models
    shop.models.bring_up()
    note_comparison(zafu.runtime, tuned)
    promote(zafu.runtime, tuned)
    shop.models.promoted.follow()
    first, *rest = shop.models.endpoints_of("personalization")
    assert (first.worked_examples, rest) == (False, configured)
    assert shop.models.name_of(first).startswith("local:tuned@")
    assert shop.models.endpoints_of("reflection") == shop.models.endpoints == configured
    session = zafu.sit(note="My chemistry exam is close")
    assert session["status"] == "ready" and not provider.received
    assert set(session["personalization"]["fallbacks"]) <= {"refused"}

    monkeypatch.setattr("worker.promoted.LINGER_SECONDS", 0)
    with shop.model_turn(first, "personalization", 0, Deadline(math.inf)):
        roll_back(zafu.runtime)
        shop.models.promoted.follow()
        assert shop.models.endpoints_of("personalization") == configured
        assert say_hello(first)
    shop.models.promoted.follow()
    with pytest.raises(Exception, match=r"(?i)connect"):
        say_hello(first)


def test_weights_that_change_or_go_give_way_and_the_doctor_says_so(zafu, tuned):
    models, configured = zafu.shop.models, zafu.runtime.settings.hosted_models
    note_comparison(zafu.runtime, tuned)
    promote(zafu.runtime, tuned)
    models.bring_up()
    assert models.endpoints_of("personalization")[0].label
    (added := tuned / "chat_template.jinja").write_text("changed")
    try:
        models.promoted.follow()
        assert models.endpoints_of("personalization") == configured
        state, detail = doctor._promoted(lambda: zafu.runtime)
    finally:
        added.unlink()
    assert state == "FAILED" and "has changed since it was promoted, so openai/scripted" in detail


def test_none_stays_none(zafu, start, tuned):
    note_comparison(zafu.runtime, tuned)
    promote(zafu.runtime, tuned)
    models = start(model="none").shop.models
    models.bring_up()
    assert models.endpoints_of("personalization") == []
