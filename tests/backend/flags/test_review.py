import pytest

from backend.staff.service import named, revoke
from backend.staff.tables import Role
from tests.harness.phone import CONCERN, CRISIS

FLAGS = "/v1/review/flags"


@pytest.fixture
def clinician(zafu):
    return zafu.staff()


@pytest.fixture
def flag(phone, clinician):
    phone.check_in(note=f"It has been a long week. {CRISIS}")
    return f"{FLAGS}/{clinician.get(FLAGS).json()['items'][0]['id']}"


def test_the_list_has_no_words_and_a_flag_has_its_evidence(clinician, flag):
    assert "myself" not in clinician.get(FLAGS).text
    shown = clinician.get(flag).json()
    assert (shown["level"], shown["kinds"][0], shown["status"]) == ("crisis", "suicide", "open")
    assert shown["text"] == f"It has been a long week. {CRISIS}"
    assert "kill myself" in shown["evidence"][0]["text"]


def test_a_flag_is_acknowledged_annotated_and_closed(zafu, clinician, flag):
    clinician.post(f"{flag}/acknowledge")
    assert zafu.staff("Clinician B").post(f"{flag}/acknowledge").json()["status"] == "acknowledged"
    for _ in range(2):
        clinician.post(f"{flag}/notes", {"text": "Rang the zebrawood"}, {"Idempotency-Key": "1"})
    closed = clinician.post(f"{flag}/close", {"note": "Safe"}).json()
    assert [(step["staff"], step["action"], step["note"]) for step in closed["history"]] == [
        ("Clinician A", "acknowledge", None),
        ("Clinician A", "note", "Rang the zebrawood"),
        ("Clinician A", "close", "Safe"),
    ]
    assert clinician.post(f"{flag}/close").json()["code"] == "already_closed"
    assert clinician.get(FLAGS).json()["items"] == []
    assert len(clinician.get(f"{FLAGS}?status=closed").json()["items"]) == 1
    stored = b"".join(f.read_bytes() for f in zafu.runtime.settings.data_dir.glob("zafu.db*"))
    assert b"zebrawood" not in stored and CRISIS.encode() not in stored


@pytest.mark.parametrize(("outcome", "lifted"), [("false_alarm", True), ("handled", False)])
def test_only_a_false_alarm_lifts_the_users_level(phone, clinician, flag, outcome, lifted):
    clinician.post(f"{flag}/close", {"outcome": outcome})
    assert (phone.check_in()["support"] is None) == lifted


def test_every_read_is_audited(zafu, clinician, flag):
    clinician.get(flag)
    clinician.post(f"{flag}/acknowledge")
    admin, flag_id = zafu.staff("Admin", Role.ADMIN), flag.rpartition("/")[2]
    entries = admin.get(f"/v1/review/audit?subject={flag_id}").json()["items"]
    assert [(entry["staff"], entry["action"]) for entry in entries] == [
        ("Clinician A", f"flag.{action}") for action in ("acknowledge", "read", "list")
    ]
    assert admin.get("/v1/review/audit").json()["items"][0]["action"] == "audit.list"


def test_only_a_clinician_with_a_live_token_gets_in(zafu, phone, clinician, flag):
    removed = zafu.staff("Removed")
    with zafu.runtime.transaction() as db:
        revoke(db, named(db, "Removed"))
    refused = {
        phone: 401,
        removed: 401,
        zafu.staff("Expired", days=-1): 401,
        zafu.staff("Admin", Role.ADMIN): 403,
    }
    for caller, status in refused.items():
        replies = [caller.get(FLAGS), caller.get(flag)]
        replies += [caller.post(f"{flag}/{step}") for step in ("acknowledge", "notes", "close")]
        assert {reply.status_code for reply in replies} == {status}
    assert clinician.get("/v1/review/audit").status_code == 403
    assert clinician.get("/v1/me").status_code == 401


def test_flags_are_paged_and_filtered(zafu, clinician):
    for note in (CRISIS, CONCERN, CRISIS):
        zafu.phone().check_in(note=note)
    first = clinician.get(f"{FLAGS}?limit=2").json()
    zafu.phone().check_in(note=CONCERN)
    rest = clinician.get(f"{FLAGS}?limit=2&cursor={first['next_cursor']}").json()
    levels = [each["level"] for each in first["items"] + rest["items"]]
    assert (levels, rest["next_cursor"]) == (["crisis", "concern", "crisis"], None)
    assert len(clinician.get(f"{FLAGS}?level=crisis").json()["items"]) == 2
    assert clinician.get(f"{FLAGS}?cursor=x").status_code == 422
    assert clinician.get(f"{FLAGS}/nothing").status_code == 404
