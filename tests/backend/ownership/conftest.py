import io
from datetime import UTC, datetime

import pytest
from PIL import Image
from sqlmodel import update

from backend.studies.tables import StudyRow
from tests.backend.studies.simulated import WHOLE, join
from tests.harness.loopback import good_passage
from tests.harness.phone import CONCERN


@pytest.fixture
def zafu(start, provider):
    provider.says(good_passage)
    mail = {"smtp_url": "smtp://127.0.0.1:9", "mail_from": "zafu@example.org"}
    zafu = start(**provider.settings, **mail)
    with zafu.runtime.transaction() as db:
        db.add(StudyRow(id="study", state="open", design=WHOLE.model_dump_json()))
    return zafu


@pytest.fixture
def clinician(zafu):
    return zafu.staff()


@pytest.fixture
def regular(zafu, phone, clinician):
    """Someone who has used everything. `links` are the signed URLs that they were given."""

    def ok(method, path, body=None):
        reply = phone.request(method, path, body)
        assert reply.is_success, reply.text
        return reply.json() if reply.content else None

    phone.profile(timezone="Europe/Dublin", country="IE", limits=["imagery"])
    ok("POST", "/v1/me/consents", {"purpose": "teachers", "version": 1, "granted": True})
    join(phone, "study").raise_for_status()
    with zafu.runtime.transaction() as db:
        # This count names nobody and outlives an erasure, which is compared row by row.
        db.exec(update(StudyRow).values(places_given=0))
    talk = zafu.talk(phone, "I work nights as a nurse")
    phone.session = session = zafu.sit(phone, note="My chemistry exam is on Friday")
    path = f"/v1/sessions/{session['id']}"
    ok("POST", f"{path}/feedback", {"stress_after": 2, "text": "The silences helped"})
    ok("PUT", f"{path}/favourite")
    phone.practise(datetime.now(UTC), session_id=session["id"])
    ok("DELETE", f"/v1/practice/{phone.practise(datetime.now(UTC))['id']}")
    reminders = ok("PUT", "/v1/me/reminders", {"reminders": [{"time": "07:30"}]})
    answers = {item["id"]: 0 for item in phone.read("/v1/questionnaires")["items"][0]["items"]}
    ok("POST", "/v1/questionnaires/gad-7/responses", {"answers": answers})
    bad = phone.check_in(technique="gone")["id"]
    ok("POST", f"/v1/sessions/{bad}/feedback", {"made_worse": True})
    ok("DELETE", f"/v1/sessions/{bad}")
    plan = ok("POST", "/v1/plans", {"note": "I have ten minutes a day"})
    exercise = ok("POST", "/v1/experiences", {"situation": "I keep putting off my revision"})
    Image.new("RGB", (8, 8)).save(photo := io.BytesIO(), "PNG")
    upload = phone.upload("/v1/uploads", photo.getvalue()).raise_for_status().json()
    scores = {"alignment": 4, "personalization": 4, "overall": 4, "comment": "Kind"}
    clinician.request("PUT", f"/v1/review/sessions/{session['id']}/rating", scores)
    phone.write(talk, CONCERN)
    zafu.work()
    ok("PUT", "/v1/me/credentials", {"email": "sam@example.org", "password": "a long password"})
    phone.links = [
        *(url for name, url in session.items() if name.endswith("_url")),
        phone.segments(session)[0].url,
        talk["events_url"],
        reminders["calendar_url"],
        plan["calendar_url"],
        plan["events_url"],
        upload["url"],
        exercise["events_url"],
    ]
    return phone
