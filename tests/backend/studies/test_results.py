import csv
import io
import re

import numpy as np
import pytest
from sqlalchemy import event

from backend.database import now
from backend.staff.tables import AuditEntry
from backend.studies.spreadsheets import as_csv
from tests.backend.studies.simulated import STUDIES, Truth, invent, join, opened, pass_days, store
from tests.harness.phone import CRISIS


def sheet(admin, study_id, name="participants"):
    content = admin.get(f"{STUDIES}/{study_id}/{name}.csv").raise_for_status().content
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


@pytest.mark.parametrize("_on", ["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def test_a_known_effect_is_found_through_the_database_in_as_many_queries_for_any_size(zafu, _on):
    (admin, study_id), random = opened(zafu), np.random.default_rng(1)
    truths, statements, sizes, invented = (Truth(0.4), Truth(1.2, -2, score=-5)), [], set(), {}
    engine = zafu.runtime.engine
    event.listen(engine, "before_cursor_execute", lambda *call: statements.append(call))
    for count in (2, 38):
        with zafu.runtime.transaction() as db:
            for _ in range(count):
                part, record = store(
                    db, zafu.runtime, study_id, 20, lambda arm: invent(random, arm, truths[arm])
                )
                invented[part.pseudonym] = record
        statements.clear()
        results = admin.read(f"{STUDIES}/{study_id}/results")
        sizes.add(len(statements))
    assert len(sizes) == 1
    contrasts = {each["id"]: each["contrasts"][0] for each in results["outcomes"]}
    for id_, effect in {"sessions": 0.8, "stress": -2, "questionnaire.gad-7": -5}.items():
        difference = contrasts[id_]["difference"]
        assert difference["low"] < effect < difference["high"], id_
        assert contrasts[id_]["test"]["adjusted_p"] < 0.05, id_
    rows = sheet(admin, study_id)
    assert [row["participant"] for row in rows] == sorted(invented)
    for row in rows:
        record = invented[row["participant"]]
        read = [float(row[name]) for name in ("sessions", "adverse_reports", "gad-7_change")]
        assert read == [record.sessions.total(), record.adverse.total(), record.change("gad-7", 14)]


def test_a_row_holds_what_someone_did_while_in_the_study_and_nothing_that_names_them(zafu, phone):
    def sit(**ratings):
        session = phone.check_in(note="Quimbleton")
        path = f"/v1/sessions/{session['id']}"
        phone.post(f"{path}/feedback", {"text": "Quimbleton", **ratings}).raise_for_status()
        return session["id"]

    sit(made_worse=True)
    admin, study_id = opened(zafu)
    join(phone, study_id)
    phone.post("/v1/questionnaires/gad-7/responses", {"answers": dict.fromkeys("1234567", 1)})
    phone.practise(now(), session_id=sit(stress_before=7, stress_after=2))
    phone.practise(now())
    phone.request("DELETE", f"/v1/sessions/{sit(made_worse=True)}")
    phone.post("/v1/sessions/grounding")
    phone.post(f"/v1/studies/{study_id}/withdraw")
    sit(stress_before=0, stress_after=9, made_worse=True)
    phone.check_in(note=CRISIS)

    (row,), (day,) = sheet(admin, study_id), sheet(admin, study_id, "days")
    wanted = {"status": "withdrawn", "stress_change": "-5", "gad-7_day_0": "7", "gad-7_change": ""}
    assert row.items() >= wanted.items()
    wanted = {"day": "1", "whole_day": "0", "sessions": "2", "adverse_reports": "1"}
    assert day.items() >= wanted.items()
    assert not re.search(rf"Quim|\d-\d\d-|{phone.read('/v1/me')['id'][:8]}", f"{row} {day}")

    join(phone, other_id := opened(zafu)[1])
    admin = zafu.staff("Admin B", "admin")
    assert sheet(admin, other_id)[0]["participant"] != row["participant"]
    pass_days(zafu, 30)
    phone.post(f"/v1/studies/{study_id}/withdraw", {"remove_data": True})
    assert sheet(admin, study_id) == sheet(admin, study_id, "days") == []
    arms = admin.read(f"{STUDIES}/{study_id}/results")["arms"]
    assert sum(arm["data_removed"] for arm in arms) == 1
    phone.request("DELETE", "/v1/me")
    assert admin.read(f"{STUDIES}/{other_id}/results")["erased"] == 1


def test_clinicians_see_results_and_only_admins_design_or_export(zafu, phone):
    admin, study_id = opened(zafu)
    people, path = (admin, zafu.staff(), zafu.staff("T", "teacher"), phone), f"{STUDIES}/{study_id}"
    for method, end, statuses in [
        ("GET", "/results", [200, 200, 403, 401]),
        ("GET", "/days.csv", [200, 403, 403, 401]),
        ("POST", "/close", [200, 403, 403, 401]),
    ]:
        assert [each.request(method, path + end).status_code for each in people] == statuses
    actions = [each.action for each in zafu.rows(AuditEntry)]
    assert (actions.count("study.results"), actions.count("study.export.days")) == (2, 1)


def test_a_spreadsheet_gets_no_formula_and_keeps_its_numbers_and_accents():
    content = as_csv([["=1+1", " @x", "-a", "Détente", "a,b", -2.0, -1 / 3, -1e-9, None, True]])
    assert content == "\ufeff'=1+1,' @x,'-a,Détente,\"a,b\",-2,-0.3333,0,,1\r\n".encode()
