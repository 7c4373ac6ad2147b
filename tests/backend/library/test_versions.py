import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from backend.staff.tables import Role
from tests.harness.reviewer import WELCOME, path_of, texts_of, with_wordings

OTHER = "Hello. You have made a little room in the day, and we can use it gently."
CLOSE = "That is the end. Take your time before you go."


def states(teacher, template="test-interview"):
    return [each["state"] for each in teacher.get(f"/versions?template={template}")["items"]][::-1]


def test_the_shipped_library_is_starter_and_nothing_waits(teacher):
    assert {each["review"] for each in teacher.get("/templates")["items"]} == {"starter"}
    assert teacher.get("/versions")["items"] == []
    assert teacher.attempt("approve", teacher.version()).json()["code"] == "wrong_state"


def test_a_save_makes_a_version_and_leaves_the_last_as_it_was(teacher):
    starter = teacher.version()
    draft = teacher.reword(starter, note="Warmer")
    assert (draft["number"], draft["state"], draft["author"]) == (2, "draft", "Teacher A")
    assert teacher.version()["content"] == starter["content"]
    before = texts_of(starter["content"], "welcome")[0]
    assert draft["changes"] == [
        {"passage": "welcome", "field": "wording", "before": before, "after": WELCOME}
    ]
    teacher.reword(draft, text=OTHER)
    assert states(teacher) == ["starter", "retired", "draft"]
    assert texts_of(teacher.version(number=2)["content"], "welcome")[0] == WELCOME


def test_a_repeated_or_empty_save_makes_no_version(teacher):
    starter = teacher.version()
    assert teacher.save(starter, starter["content"])["number"] == 1
    assert [teacher.reword(starter)["number"] for _ in range(2)] == [2, 2]


def test_content_cannot_approve_itself(teacher):
    starter = teacher.version()
    content = with_wordings(starter["content"], "welcome", WELCOME, OTHER)
    saved = teacher.save(starter, content | {"review": "approved", "version": 9})
    assert (saved["number"], saved["state"], saved["served"]) == (2, "draft", False)


def test_approval_needs_as_many_different_people_as_the_setting_says(start):
    zafu = start(approvals_needed=2)
    first, second = zafu.reviewer(), zafu.reviewer("Clinician B", Role.CLINICIAN)
    version = first.reword(first.version(), submit=True)
    assert [first.act("approve", version)["state"] for _ in range(2)] == ["in_review"] * 2
    approved = second.act("approve", version)
    assert (approved["state"], approved["approved_by"]) == (
        "approved",
        ["Teacher A", "Clinician B"],
    )


def test_an_edit_starts_the_approvals_again(start):
    zafu = start(approvals_needed=2)
    first, second = zafu.reviewer(), zafu.reviewer("Teacher B")
    version = first.act("approve", first.reword(first.version(), submit=True))
    edited = second.reword(version, text=OTHER, submit=True)
    assert second.attempt("approve", version).status_code == 409
    assert second.act("approve", edited)["state"] == "in_review"


def test_an_error_is_shown_in_its_passage_and_stops_approval(teacher):
    unsafe = "This meditation will cure your anxiety."
    version = teacher.reword(teacher.version(), text=unsafe, submit=True)
    found = version["findings"][0]
    assert (found["passage"], found["severity"], found["text"]) == ("welcome", "error", unsafe)
    assert "promises" in found["reason"]
    assert teacher.attempt("approve", version).json()["code"] == "has_errors"


def test_a_direction_that_is_not_understood_is_reported_and_not_kept(teacher):
    version = teacher.reword(teacher.version(), text="Welcome. (pause) [ring bell] Come in.")
    assert texts_of(version["content"], "welcome")[0] == "Welcome. [pause 5s] Come in."
    assert [each["text"] for each in version["findings"]] == ["[ring bell]"]


def test_a_rejection_needs_a_reason_and_the_version_can_be_worked_on_again(teacher):
    version = teacher.reword(teacher.version(), submit=True)
    assert teacher.attempt("reject", version).status_code == 422
    assert teacher.act("reject", version, note="Too cosy")["steps"][-1]["text"] == "Too cosy"
    again = teacher.reword(version, "close", CLOSE)
    assert texts_of(again["content"], "welcome")[0] == WELCOME
    assert states(teacher) == ["starter", "rejected", "draft"]


def test_approving_retires_the_version_before(teacher):
    first = teacher.act("approve", teacher.reword(teacher.version(), submit=True))
    teacher.act("approve", teacher.reword(first, text=OTHER, submit=True))
    assert states(teacher) == ["starter", "retired", "approved"]


def test_comments_follow_a_draft_through_its_edits_and_a_repeat_counts_once(teacher):
    draft = teacher.reword(teacher.version())
    comment = {"text": "Shorter?", "passage": "welcome"}
    for _ in range(2):
        teacher.send("POST", f"{path_of(draft)}/comments", comment, {"Idempotency-Key": "1"})
    steps = teacher.reword(draft, text=OTHER)["steps"]
    assert [(s["version"], s["passage"], s["text"]) for s in steps] == [(2, "welcome", "Shorter?")]
    assert teacher.attempt("comments", draft, text="Hm", passage="nowhere").status_code == 422


def test_edits_made_at_once_are_all_in_the_last_version(zafu):
    people = [zafu.reviewer(f"Teacher {letter}") for letter in "ABC"]
    starter = people[0].version()
    edits = [("welcome", WELCOME), ("welcome", OTHER), ("close", CLOSE)]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda who, edit: who.reword(starter, *edit), people, edits))
    last = people[0].version(number=4)
    assert {WELCOME, OTHER} <= set(texts_of(last["content"], "welcome"))
    assert texts_of(last["content"], "close")[0] == CLOSE
    assert states(people[0]) == ["starter", "retired", "retired", "draft"]


def test_a_clash_is_pointed_out_and_held_back_from_review(zafu, teacher):
    starter = teacher.version()
    zafu.reviewer("Teacher B").reword(starter)
    merged, repeated = (teacher.reword(starter, text=OTHER, submit=True) for _ in range(2))
    assert merged["state"] == repeated["state"] == "draft"
    assert [(each["by"], each["passage"]) for each in merged["findings"]] == [("merge", "welcome")]


def test_going_back_and_saving_again_corrects_oneself(teacher):
    starter = teacher.version()
    teacher.reword(starter, text="Welcome to a quite place.")
    mended = teacher.reword(starter, text="Welcome to a quiet place.")
    assert "quite" not in str(texts_of(mended["content"], "welcome")) and not mended["findings"]


def test_a_stale_page_cannot_send_a_copy_over_a_colleagues_version(teacher):
    starter = teacher.version()
    teacher.reword(starter)
    assert teacher.attempt("submit", starter).json()["code"] == "newer_version"
    assert teacher.act("submit", starter, replace=True)["number"] == 3


def test_mending_a_rejected_version_keeps_its_changes_and_a_colleagues(zafu, teacher):
    rejected = teacher.act("reject", teacher.reword(teacher.version()), note="The close too")
    zafu.reviewer("Teacher B").reword(teacher.version(), "settle", OTHER)
    content = teacher.reword(rejected, "close", CLOSE)["content"]
    assert [texts_of(content, id_)[0] for id_ in ("welcome", "settle", "close")] == [
        WELCOME,
        OTHER,
        CLOSE,
    ]


def test_recalled_words_cannot_be_approved_again_and_the_reason_is_shown(teacher):
    copy = teacher.act("submit", starter := teacher.version())
    teacher.act("recall", starter, note="The close is unsafe")
    assert teacher.attempt("approve", copy).json()["code"] == "wrong_state"
    again = teacher.act("submit", starter, replace=True)
    assert teacher.attempt("approve", again).json()["code"] == "has_errors"
    mended = teacher.reword(again, "close", CLOSE, submit=True)
    assert "The close is unsafe" in mended["findings"][0]["reason"]
    assert teacher.act("approve", mended)["served"]


def test_an_edit_of_a_stale_page_keeps_what_was_approved_since(teacher):
    starter = teacher.version()
    teacher.act("approve", teacher.reword(starter, submit=True))
    assert texts_of(teacher.reword(starter, "close", CLOSE)["content"], "welcome")[0] == WELCOME


@pytest.mark.parametrize(
    ("change", "status", "complaint"),
    [
        ({"passages": []}, 422, "no passage has the role"),
        ({"id": "another"}, 422, "must stay"),
        ({"kind": "poem"}, 422, "kind: must be one of"),
        ({"name": "\ud800"}, 422, "name"),
        ({"colour": "red"}, 422, "colour"),
    ],
)
def test_bad_content_is_refused_with_the_cause(teacher, change, status, complaint):
    body = json.dumps({"base": 1, "content": teacher.version()["content"] | change})
    headers = {"Authorization": f"Bearer {teacher.phone.tokens['access_token']}"}
    reply = teacher.phone.http.post(
        "/v1/review/templates/test-interview/versions",
        content=body,
        headers=headers | {"Content-Type": "application/json"},
    )
    assert (reply.status_code, complaint in reply.json()["detail"]) == (status, True)


def test_a_new_template_cannot_take_an_id_that_exists(teacher):
    content = teacher.version()["content"] | {"id": "sleep"}
    reply = teacher.request("POST", "/templates/sleep/versions", {"content": content})
    assert reply.json()["code"] == "template_exists"


def test_every_review_route_refuses_a_user_and_a_stranger(zafu, phone):
    paths = zafu.http.get("/openapi.json").json()["paths"]
    tried = [(m, p) for p, methods in paths.items() if p.startswith("/v1/review") for m in methods]
    assert len(tried) > 35
    for method, path in tried:
        path = path.replace("{", "").replace("}", "")
        assert phone.request(method, path, {}).status_code == 401, path
        assert zafu.http.request(method, path, json={}).status_code == 401, path
