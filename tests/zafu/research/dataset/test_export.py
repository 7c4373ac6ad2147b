"""Each agent's rows, from things that staff and users really do."""

import pytest
from sqlmodel import update
from typer.testing import CliRunner

from backend.ratings.tables import Choice, Comparison
from backend.sessions.tables import SessionRow, Status
from backend.staff.tables import AuditEntry, Role, Staff
from tests.harness.loopback import GOOD_PASSAGES, good_passage
from tests.harness.phone import CONCERN, USUAL
from tests.harness.reviewer import WELCOME, texts_of, with_wordings
from zafu.dataset import dataset
from zafu.research.dataset import consenting
from zafu.research.dataset.dialogue_files import read_dialogues

EXAM, ROTA = "My exam is tomorrow", "The rota at work keeps changing and I cannot plan my week"
REPLY = "The changing rota makes it hard to plan. What is the hardest part of it for you?"
SCORES = {"alignment": 5, "personalization": 4, "overall": 4}


def sent(provider):
    return [each.json["messages"] for each in provider.received]


def consent(phone, granted=True):
    body = {"purpose": "training", "version": 1, "granted": granted}
    phone.post("/v1/me/consents", body).raise_for_status()


def admin_of(zafu):
    zafu.staff("Admin A", Role.ADMIN)
    return next(each for each in zafu.rows(Staff) if each.role == Role.ADMIN)


def vote(zafu, side):
    """As the route would once both sides had been spoken, which is slow."""
    (comparison,), member = zafu.rows(Comparison), zafu.rows(Staff)[0]
    preferred = getattr(comparison, f"{side}_id")
    with zafu.runtime.transaction() as db:
        db.merge(Choice(comparison_id=comparison.id, staff_id=member.id, preferred_id=preferred))


def write_passages(zafu):
    """And call the session ready, without speaking the library's part of it."""
    zafu.work("personalize")
    with zafu.runtime.transaction() as db:
        db.exec(update(SessionRow).values(status=Status.READY))


def trimmed(content):
    """Without themes or situations, since each wording costs the crew a run."""
    passages = [
        each | {"wordings": [w for w in each["wordings"] if not w.get("situation")]}
        for each in content["passages"]
        if each["role"] != "theme"
    ]
    return content | {"passages": passages}


def approve(teacher, version):
    return teacher.act("approve", teacher.act("submit", version))


@pytest.mark.parametrize("budget", ["small", "large"])
def test_a_teachers_reply_is_asked_for_as_serving_asks(start, provider, exported, budget):
    provider.says(REPLY)
    zafu = start(**provider.settings, model_budget=budget)
    opening = zafu.talk(zafu.phone(), ROTA)["messages"][0]["text"]
    transcript = f"Zafu: {opening}\nStudent: {ROTA}\nZafu: Just relax.\nTeacher: {REPLY}"
    found = exported(
        zafu.runtime, budget=budget, dialogues=read_dialogues("a.txt", transcript.encode())
    )
    (example,), (pair,) = found.rows("reflection"), found.rows("reflection", "dpo")
    assert [example["prompt"]] == [pair["prompt"]] == sent(provider)
    assert (example["completion"], pair["rejected"]) == (REPLY, "Just relax.")
    assert example["about"]["origin"] == "a.txt, line 1, reply 2"


def test_what_a_model_may_not_say_or_be_asked_is_no_target(loaded, exported):
    transcript = "\n---\n".join(
        [
            f"Student: {ROTA}\nTeacher: Meditation will cure your anxiety.",
            f"Student: {ROTA}\nTeacher: {REPLY}\nStudent: {CONCERN}\nTeacher: That is heavy.",
            "Student: Thanks\nTeacher: You are welcome.",
        ]
    )
    found = exported(loaded, dialogues=read_dialogues("a.txt", transcript.encode()))
    assert found.manifest["files"] == []
    reasons = [reason.partition(":")[0] for _, reason in found.left_out]
    assert reasons == [
        "a model that wrote it would be refused",
        "the library answers such a message, and no model",
        "triage finds a risk in the dialogue",
    ]


def test_a_models_passages_are_asked_for_as_serving_asked(start, provider, exported):
    provider.says(good_passage)
    zafu = start(**provider.settings)
    teacher = zafu.reviewer()
    asked = {"note": EXAM, "minutes": 3, "template": "feel", "version": 1}
    sample = teacher.send("POST", "/samples", asked)
    write_passages(zafu)

    def rated(**scores):
        teacher.send("PUT", f"/sessions/{sample['id']}/rating", SCORES | scores)
        return exported(zafu.runtime, budget="large")

    assert rated(personalization=3).left_out == {("ratings", "not rated well"): 1}
    rows = rated().rows("personalization")
    assert rows and [row["completion"] for row in rows] == list(GOOD_PASSAGES[: len(rows)])
    assert all(row["prompt"] in sent(provider) for row in rows)
    assert rows[0]["about"]["request_by"] == "staff"
    teacher.act("recall", teacher.version("feel"), note="Unsafe")
    assert exported(zafu.runtime, budget="large").manifest["files"] == []


def test_a_blind_choice_prefers_the_model_or_the_library(start, provider, exported):
    provider.says(GOOD_PASSAGES[0])
    zafu = start(**provider.settings, model_budget="small")
    zafu.reviewer().send("POST", "/comparisons", {"persona": "exam-student", "minutes": 3})
    zafu.work("personalize")
    assert exported(zafu.runtime).left_out == {("choices", "neither side was preferred"): 1}
    vote(zafu, "tried")
    (won,) = exported(zafu.runtime).rows("personalization", "dpo")
    vote(zafu, "usual")
    (lost,) = (found := exported(zafu.runtime)).rows("personalization", "dpo")
    assert won["chosen"] == lost["rejected"] == GOOD_PASSAGES[0]
    assert won["rejected"] == lost["chosen"] and won["prompt"] == sent(provider)[0]
    # Tuned models are judged on the personas.
    assert [each["split"] for each in found.manifest["counts"]] == ["test"]


def test_a_blind_choice_prefers_a_version_until_it_is_rejected(zafu, teacher, exported):
    starter = teacher.version()
    draft = teacher.reword(starter)
    asked = {"note": EXAM, "minutes": 3, "template": draft["template"], "version": 2}
    teacher.send("POST", "/comparisons", asked)
    vote(zafu, "tried")
    (pair,) = exported(zafu.runtime).rows("alignment", "dpo")
    assert pair["chosen"] == WELCOME
    assert pair["rejected"] in texts_of(starter["content"], "welcome")
    teacher.act("reject", draft, note="No")
    assert WELCOME not in exported(zafu.runtime).text


def test_an_edit_of_the_crews_draft_is_asked_for_as_the_crew_asked(start, provider, exported):
    drafted = "Welcome to this seat. You can let the day slide off you now."
    edited = "Welcome to this seat. The day can wait outside for now."

    def write(request):
        return drafted if "Welcome the listener" in request else "Here."

    provider.says(write)
    zafu = start(**provider.settings, model_budget="small")
    teacher = zafu.reviewer()
    brief = {"kind": "goal", "name": "Long flight", "text": "For someone in a seat on a plane."}
    teacher.send("POST", "/briefs", brief)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("agents.alignment.crew.MOST_ROUNDS", 1)
        zafu.work()
    draft = teacher.version("long-flight")
    assert texts_of(draft["content"], "welcome")[0] == drafted
    edit = teacher.reword(draft | {"content": trimmed(draft["content"])}, text=edited)
    assert exported(zafu.runtime).left_out == {("edits", "not approved"): 1}

    approve(teacher, edit)
    found = exported(zafu.runtime)
    (pair,) = found.rows("alignment", "dpo")
    assert (pair["prompt"], pair["chosen"], pair["rejected"]) == (
        sent(provider)[0],
        edited,
        drafted,
    )
    writers = {r["completion"]: r["about"]["chosen"]["written_by"] for r in found.rows("alignment")}
    assert writers.pop(edited) == "staff" and set(writers.values()) == {"model-written"}

    teacher.act("recall", edit, note="Unsafe")
    assert exported(zafu.runtime).manifest["files"] == []


def test_a_wording_for_a_situation_teaches_personalization(zafu, teacher, exported):
    first, better = GOOD_PASSAGES[0], "Your exam is tomorrow. Any nerves can be here with you."
    version = teacher.version()
    general = texts_of(trimmed(version["content"]), "arrival")
    for text in (first, better):
        own = {"text": text, "situation": f"{EXAM} / dreading a test"}
        content = with_wordings(trimmed(version["content"]), "arrival", *general, own)
        version = teacher.save(version, content)
    approve(teacher, version)
    found = exported(zafu.runtime, prompt="bare")
    pairs = {row["rejected"]: row for row in found.rows("personalization", "dpo")}
    assert pairs[first]["chosen"] == better and f'"{EXAM}"' in pairs[first]["prompt"][-1]["content"]
    assert [row["completion"] for row in found.rows("personalization")] == [better]
    for row in found.rows("alignment"):
        assert row["completion"] not in row["prompt"][-1]["content"]


def test_an_approved_scripts_passages_teach_the_drafter(zafu, teacher, exported):
    close = "That is the end of this practice. Take your time in going on with your day."
    script = f"# Evening sit\n\n{close}\n\n[pause 10s]\n\nPurple tractors file their tax returns."
    teacher.upload("evening.md", script.encode()).raise_for_status()
    approve(teacher, teacher.get("/versions")["items"][0])
    found = exported(zafu.runtime)
    (row,) = found.rows("alignment")
    assert row["completion"] == close and "End the practice." in row["prompt"][-1]["content"]
    assert found.left_out == {("scripts", "like no passage that the drafter writes"): 1}


def test_a_users_words_are_copied_only_while_they_consent(start, provider, exported):
    provider.says(REPLY)
    zafu = start(**provider.settings, model_budget="small")
    user, sharer, admin = zafu.phone(), zafu.phone(), admin_of(zafu)
    sharer.profile(share_with_teachers=True)
    zafu.talk(sharer, f"{ROTA} at the mill")
    user.profile(memory=False)
    earlier = zafu.talk(user, f"{ROTA} at the bakery")
    consent(user)
    zafu.talk(user, f"{ROTA} at the docks", reflection=earlier)
    kept = zafu.talk(user, ROTA)
    served = sent(provider)[-1]
    zafu.talk(user, f"{ROTA} at the quarry", CONCERN)
    assert "rota" not in exported(zafu.runtime).text and zafu.rows(AuditEntry) == []

    found = exported(zafu.runtime, admin=admin)
    (row,) = found.rows("reflection")
    assert (row["prompt"], row["about"]["request_by"]) == (served, "user-consented")
    reasons = {consenting.NO_CONSENT, consenting.EARLIER, consenting.AT_RISK}
    assert {reason for _, reason in found.left_out} == reasons
    for secret in ("mill", "bakery", "docks", "quarry", user.read("/v1/me")["id"], kept["id"]):
        assert secret not in found.text
    assert [(e.action, e.subjects) for e in zafu.rows(AuditEntry)] == [
        ("dataset.export", kept["id"])
    ]

    purpose = zafu.runtime.purposes["training"]
    zafu.runtime.purposes["training"] = purpose.model_copy(update={"version": 2})
    assert "rota" not in exported(zafu.runtime, admin=admin).text
    zafu.runtime.purposes["training"] = purpose
    for granted in (False, True):
        consent(user, granted)
        assert "rota" not in exported(zafu.runtime, admin=admin).text


def test_a_session_that_a_consenting_user_liked_is_an_example(start, provider, exported):
    provider.says(good_passage)
    zafu = start(**provider.settings)
    user, admin = zafu.phone(), admin_of(zafu)
    consent(user)
    session = user.check_in(**USUAL, note=EXAM)
    write_passages(zafu)

    def answered(**answers):
        user.post(f"/v1/sessions/{session['id']}/feedback", answers).raise_for_status()
        return exported(zafu.runtime, admin=admin, budget="large")

    rows = answered(engagement=5).rows("personalization")
    assert rows[0]["prompt"] == sent(provider)[0] and rows[0]["completion"] == GOOD_PASSAGES[0]
    assert not answered(engagement=5, made_worse=True).manifest["holds_users_words"]


def test_a_user_who_had_memories_before_consenting_gives_nothing_a_large_model_wrote(
    start, provider, exported
):
    provider.says(REPLY)
    zafu = start(**provider.settings)
    zafu.talk(user := zafu.phone(), "My sister Ana is a nurse in Leeds")
    assert user.memories()
    consent(user)
    zafu.talk(user, ROTA)
    found = exported(zafu.runtime, admin=admin_of(zafu))
    assert {reason for _, reason in found.left_out} == {consenting.EARLIER, consenting.REMEMBERED}
    assert found.manifest["files"] == []


def test_a_memory_from_before_the_consent_still_bars_once_it_is_replaced(start, provider, exported):
    provider.says(REPLY)
    zafu = start(**provider.settings)
    zafu.talk(user := zafu.phone(), "I live in Leeds")
    consent(user)
    zafu.talk(user, ROTA)
    assert "Leeds" in str(sent(provider)[-1])
    zafu.talk(user, "I live in York")
    assert "Leeds" not in str(user.memories())
    assert exported(zafu.runtime, admin=admin_of(zafu)).manifest["files"] == []


def test_a_risk_in_an_unanswered_last_turn_leaves_out_the_dialogue(loaded, exported):
    transcript = f"Student: {ROTA}\nTeacher: {REPLY}\nStudent: {CONCERN}"
    found = exported(loaded, dialogues=read_dialogues("a.txt", transcript.encode()))
    assert found.left_out == {("dialogues", "triage finds a risk in the dialogue"): 1}


def test_the_command_names_a_bad_file_and_writes_nothing(tmp_path):
    (good := tmp_path / "good.txt").write_text(f"Student: {ROTA}\nTeacher: {REPLY}")
    (bad := tmp_path / "bad.jsonl").write_text('{"turns": 3}')
    arguments = [tmp_path / "out", "--dialogues", good, bad]
    result = CliRunner().invoke(dataset, list(map(str, arguments)))
    assert result.exit_code == 1 and "bad.jsonl: line 1: turns" in result.stderr
    assert not (tmp_path / "out").exists()
