import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from backend.staff.tables import AuditEntry
from backend.studies.assignment import arms_in_turn
from backend.studies.tables import Participant
from tests.backend.studies.simulated import (
    DESIGN,
    STUDIES,
    TWO_ARMS,
    enrol,
    join,
    opened,
    pass_days,
)

CALM = {"answers": dict.fromkeys("1234567", 0)}


def exported(phone):
    with zipfile.ZipFile(io.BytesIO(phone.get("/v1/me/export").content)) as archive:
        return json.loads(archive.read("consents_to_studies.jsonl"))


def test_a_design_changes_only_as_a_draft_and_every_step_is_audited(zafu, phone):
    admin, once = zafu.staff("Admin A", "admin"), {"Idempotency-Key": "k"}
    draft, repeat = (admin.post(STUDIES, DESIGN | {"seed": None}, once).json() for _ in range(2))
    path = f"{STUDIES}/{draft['id']}"
    assert draft == repeat and draft["questionnaire_days"] == [0, 14] and draft["seed"]
    assert phone.read("/v1/studies")["items"] == [] and join(phone, draft["id"]).status_code == 404
    changed = admin.request("PUT", path, DESIGN | {"days": 7, "seed": None}).json()
    assert (changed["days"], changed["seed"]) == (7, draft["seed"])
    admin.post(f"{path}/open")
    refused = admin.request("PUT", path, DESIGN), admin.request("DELETE", path)
    assert {each.json()["code"] for each in refused} == {"design_frozen"}
    join(phone, draft["id"]).raise_for_status()

    admin.post(f"{path}/close")
    assert join(zafu.phone(), draft["id"]).json()["code"] == "study_closed"
    assert admin.post(f"{path}/open").json()["code"] == "study_closed"
    assert phone.read("/v1/home")["study"]["status"] == "taking_part"
    assert exported(phone)["arm"] is None
    admin.post(f"{path}/close", {"stop": True})
    assert phone.read("/v1/home")["study"]["status"] == "finished" and exported(phone)["arm"]
    steps = [each.action for each in zafu.rows(AuditEntry) if each.subjects == draft["id"]]
    assert steps == [f"study.{each}" for each in ("create", "redesign", "open", "close", "stop")]


def test_a_faulty_design_is_refused_by_its_field(zafu):
    admin = zafu.staff("Admin A", "admin")
    for field, value in [
        ("arms", TWO_ARMS[:1]),
        ("arms", TWO_ARMS[:1] * 2),
        ("arms", [TWO_ARMS[0], {"name": "a;=1+1", "treatment": "full"}]),
        ("consent_text", " "),
        ("consent_text", "a\0b"),
        ("days", 0),
        ("seed", 2**64),
        ("questionnaires", ["ffmq"]),
        ("questionnaire_days", [0, 15]),
        ("questionnaire_days", [7, 14]),
    ]:
        reply = admin.post(STUDIES, DESIGN | {field: value})
        assert reply.status_code == 422 and reply.json()["detail"].startswith(field), value
    assert admin.get(f"{STUDIES}/a%00b").status_code == 404


def test_joining_records_the_text_and_tells_neither_the_arm_nor_the_seed(zafu, phone):
    study_id = opened(zafu, seed=987654321)[1]
    assert phone.post(f"/v1/studies/{study_id}/join", {"agree": False}).status_code == 422
    offer = join(phone, study_id).json()
    assert exported(phone)["consent_text"] == f"We count your sits.\n\n{offer['data_notice']}"
    shown = json.dumps([offer, phone.read("/v1/home"), phone.read("/v1/studies")])
    assert not [word for word in ("Library", "Whole", "static", "987654321") if word in shown]
    assert join(phone, opened(zafu)[1]).json()["code"] == "in_another_study"


def test_withdrawing_gives_everything_back_and_joining_again_the_same_place(zafu, phone):
    study_id = enrol(zafu, phone, "static")
    (before,) = zafu.rows(Participant)
    assert phone.read("/v1/home")["features"] == []
    assert zafu.phone().post(f"/v1/studies/{study_id}/withdraw").status_code == 404
    assert phone.post(f"/v1/studies/{study_id}/withdraw").json()["part"]["status"] == "withdrawn"
    assert phone.post("/v1/plans").is_success and phone.read("/v1/home")["questionnaires_due"] == []
    assert join(phone, study_id).json()["part"]["features"] == []
    (after,) = zafu.rows(Participant)
    assert dict(after) | {"agreed_at": before.agreed_at} == dict(before)
    pass_days(zafu, 14)
    assert join(phone, study_id).json()["code"] == "already_took_part"


@pytest.mark.parametrize("_on", ["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def test_joins_at_once_and_an_erasure_leave_the_seeds_sequence_as_it_is(zafu, _on):
    (_, study_id), (_, other_id), (_, third_id) = (opened(zafu) for _ in range(3))
    gone, greedy, *phones = (zafu.phone() for _ in range(12))
    join(gone, study_id)
    gone.request("DELETE", "/v1/me").raise_for_status()
    with ThreadPoolExecutor(10) as pool:
        replies = list(pool.map(join, sorted(phones * 2, key=id), [study_id] * 20))
        both = list(pool.map(join, [greedy] * 2, [other_id, third_id]))
    assert {reply.status_code for reply in replies} == {200}
    assert sorted(reply.status_code for reply in both) == [200, 409]
    given = sorted((p.place, p.arm) for p in zafu.rows(Participant) if p.study_id == study_id)
    assert given == list(islice(enumerate(arms_in_turn(7, (1, 1))), 1, 11))


def test_a_questionnaire_falls_due_at_the_studys_times(zafu, phone):
    def is_due():
        listed = {each["id"]: each["due"] for each in phone.read("/v1/questionnaires")["items"]}
        home = [each["id"] for each in phone.read("/v1/home")["questionnaires_due"]]
        assert home == ["gad-7"] * listed["gad-7"]
        return listed["gad-7"]

    phone.post("/v1/questionnaires/gad-7/responses", CALM)
    enrol(zafu, phone, "static", days=10, questionnaire_days=[0, 5, 10])
    assert is_due()
    phone.post("/v1/questionnaires/gad-7/responses", CALM)
    assert not is_due()
    seen = []
    for days in (4.99, 0.01, 3, 2, 3):
        pass_days(zafu, days)
        seen.append(is_due())
    assert seen == [False, True, False, True, False]
