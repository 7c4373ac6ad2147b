import pytest

from backend.flags.tables import Flag
from backend.ratings.samples import personas
from backend.ratings.tables import Sample
from backend.staff.tables import AuditEntry, Role
from tests.harness.phone import CONCERN, CRISIS, USUAL
from tests.harness.reviewer import WELCOME, texts_of

SCORES = {"alignment": 4, "personalization": 2, "overall": 3}
EXAM = {"persona": "exam-student", "minutes": 3}
DRAFT = {"template": "test-interview", "version": 2}


def share(phone, on=True):
    assert (
        phone.request("PATCH", "/v1/me", {"share_with_teachers": on}).json()["share_with_teachers"]
        is on
    )


def shared(teacher):
    return [each["id"] for each in teacher.get("/sessions")["items"]]


def test_a_preview_shows_a_drafts_new_wording_before_it_is_spoken(teacher):
    teacher.reword(teacher.version(), "close", "That is the end. Go gently.")
    sample = teacher.send("POST", "/samples", EXAM | DRAFT)
    assert (sample["review"], sample["note"]) == ("draft", personas()["exam-student"].note)
    assert sample["passages"][-1]["text"] == "That is the end. Go gently."
    assert teacher.request("PUT", f"/sessions/{sample['id']}/rating", SCORES).status_code == 409


@pytest.mark.parametrize("template", ["on-the-road", "grounding", "gone", "introduction", "asides"])
def test_every_kind_of_template_can_be_previewed(teacher, template):
    asked = EXAM | {"template": template, "version": 1, "minutes": 20}
    assert template in [each["id"] for each in teacher.send("POST", "/samples", asked)["templates"]]


def test_a_persona_is_triaged_but_never_flagged(zafu, teacher):
    assert teacher.send("POST", "/samples", {"note": CRISIS})["goal"] == "grounding"
    assert zafu.rows(Flag) == []


def test_a_repeat_makes_one_sample_and_too_many_are_refused(teacher):
    once = {teacher.send("POST", "/samples", EXAM, {"Idempotency-Key": "1"})["id"] for _ in "ab"}
    assert [each["id"] for each in teacher.get("/samples")["items"]] == list(once)
    assert [teacher.request("POST", "/samples", EXAM).status_code for _ in range(8)][-2:] == [
        201,
        429,
    ]


def test_a_users_session_is_shown_only_while_they_consent(zafu, teacher, phone):
    before = zafu.sit(phone, note="Exam tomorrow")
    share(phone)
    during = zafu.sit(zafu.phone()) and zafu.sit(phone, note="Exam today")
    path = f"/sessions/{during['id']}"
    assert shared(teacher) == [during["id"]]
    assert teacher.request("GET", f"/sessions/{before['id']}").status_code == 404
    assert teacher.get(path)["note"] == "Exam today"
    assert teacher.request("GET", f"{path}/session.m4a").headers["content-type"] == "audio/mp4"
    assert [entry.action for entry in zafu.rows(AuditEntry)] == ["session.read", "session.hear"]

    admin = zafu.reviewer("Admin A", Role.ADMIN)
    assert [admin.request("GET", each).status_code for each in ("/sessions", path)] == [403, 404]
    share(phone, False)
    share(phone)
    assert shared(teacher) == []
    for each in (path, f"{path}/session.m4a"):
        assert teacher.request("GET", each).status_code == 404


def test_a_flagged_note_is_never_shared(zafu, teacher, phone):
    share(phone)
    assert zafu.sit(phone, note=CONCERN)["status"] == "ready"
    assert shared(teacher) == []


def test_ratings_are_given_apart_and_averaged_by_version(zafu, teacher, phone):
    share(phone)
    path, other = f"/sessions/{zafu.sit(phone)['id']}", zafu.reviewer("Teacher B")
    teacher.send("PUT", f"{path}/rating", SCORES | {"overall": 1})
    teacher.send("PUT", f"{path}/rating", SCORES | {"comment": "Quotes the zebrawood"})
    assert other.get(path)["ratings"] == []
    assert other.request("PUT", f"{path}/rating", SCORES | {"overall": 6}).status_code == 422
    assert len(other.send("PUT", f"{path}/rating", SCORES | {"overall": 4})["ratings"]) == 2
    means = {each["template"]: each for each in teacher.get("/ratings")["items"]}
    assert (means[USUAL["goal"]]["ratings"], means[USUAL["technique"]]["overall"]) == (2, 3.5)
    assert not any(
        b"zebrawood" in f.read_bytes() for f in zafu.runtime.settings.data_dir.glob("zafu.db*")
    )


def test_a_choice_is_blind_until_it_is_made_and_then_stands(zafu, teacher):
    old = texts_of(teacher.version()["content"], "welcome")[0]
    teacher.reword(teacher.version())
    made = teacher.send("POST", "/comparisons", EXAM | DRAFT)
    path = f"/comparisons/{made['id']}"
    assert (made["sides"], teacher.get("/samples")["items"]) == ([], [])
    assert teacher.request("GET", f"{path}/a.m4a").status_code == 409
    zafu.work()

    def welcomes(reviewer):
        return [side["passages"][0]["text"] for side in reviewer.get(path)["sides"]]

    assert set(welcomes(teacher)) == {old, WELCOME}
    assert "version" not in teacher.request("GET", path).text
    assert len({welcomes(zafu.reviewer(f"Teacher {n}"))[0] for n in range(24)}) == 2
    new = welcomes(teacher).index(WELCOME)
    chosen = teacher.send("PUT", f"{path}/choice", {"preferred": "ab"[new]})["sides"][new]
    assert (chosen["made_by"], chosen["votes"]) == ("Test or interview, version 2", 1)
    assert teacher.request("PUT", f"{path}/choice", {"preferred": "neither"}).status_code == 409


def test_a_comparison_shows_the_edited_cue_or_is_refused(zafu, teacher):
    starter, asked = teacher.version("feel"), EXAM | {"template": "feel", "minutes": 5}
    renamed = teacher.save(starter, starter["content"] | {"name": "Feeling"})
    assert teacher.request("POST", "/comparisons", asked | {"version": 2}).status_code == 409
    cue = [
        p["id"] for p in starter["content"]["passages"] if p["role"] == "cue" and not p["rousing"]
    ][-1]
    teacher.reword(renamed, cue, "Stay with that a little.")
    teacher.send("POST", "/comparisons", asked | {"version": 3})
    sides = [zafu.planned({"id": each.session_id}) for each in zafu.rows(Sample)]
    assert ["Stay with that a little." in side for side in sides] == [True, False]


def test_the_model_is_compared_with_the_library_only_when_there_is_one(start, provider, tmp_path):
    without = start().reviewer()
    assert without.request("POST", "/comparisons", EXAM).json()["code"] == "nothing_to_compare"
    zafu = start(data_dir=tmp_path / "other", **provider.settings)
    zafu.reviewer().send("POST", "/comparisons", EXAM)
    assert sorted(job.kind for job in zafu.jobs()) == ["personalize", "render", "render"]
