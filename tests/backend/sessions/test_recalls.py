from datetime import timedelta

import pytest
from sqlmodel import update

from backend.database import now
from backend.sessions.tables import SessionRow
from meditation.audio.frames import SILENCE
from tests.harness.phone import USUAL


def recall(teacher, template="feel", number=1, **fields):
    return teacher.act("recall", teacher.version(template, number), note="Unsafe", **fields)


def codes(session):
    return [notice["code"] for notice in session["notices"]]


def said(session):
    return {each["text"] for each in session["script"]}


def test_a_recall_reaches_what_a_listener_has_not_been_sent_yet(zafu, teacher, phone):
    session = zafu.sit(phone)
    segments = phone.segments(session)
    welcome, later = (next(s for s in segments if s.window == number) for number in (1, 4))
    heard = phone.download(welcome.url)
    recall(teacher)

    again = phone.download(welcome.url)
    assert again != heard and again.endswith(SILENCE * 100)
    zafu.work()
    turned = phone.again(session)
    assert (turned["status"], codes(turned)) == ("ready", ["recalled", "turned_to_grounding"])
    assert turned["script"][0]["text"] == "Now we will do something simpler."
    assert not said(turned) & said(session)
    assert phone.segments(turned)[-1].start == segments[-1].start and phone.download(later.url)
    told = {event.data["text"] for event in phone.events(session) if event.name == "sentence"}
    assert told == said(turned)


@pytest.mark.parametrize("how", ["downloaded", "long ago"])
def test_a_recalled_session_cannot_be_replayed_by_any_old_link(zafu, teacher, phone, how):
    session = zafu.sit(phone)
    segment = phone.segments(session)[2].url
    phone.download(segment)
    if how == "downloaded":
        phone.download(session["file_url"])
    else:
        with zafu.runtime.transaction() as db:
            db.exec(update(SessionRow).values(created_at=now() - timedelta(hours=1)))
    recall(teacher, "test-interview")
    urls = (session["file_url"], session["captions_url"], segment)
    assert [zafu.http.get(url).status_code for url in urls] == [409, 409, 410]
    after = phone.again(session)
    assert (after["status"], after["script"], after["cards"]) == ("cancelled", [], [])
    assert (after["stream_url"], codes(after)) == (None, ["recalled"])
    assert {event.name for event in phone.events(session)} == {"status"}


def test_a_retirement_or_another_templates_recall_leaves_a_session_alone(zafu, teacher, phone):
    session = zafu.sit(phone)
    teacher.act("retire", teacher.version("feel"))
    recall(teacher, "sleep")
    assert phone.again(session)["script"] == session["script"]


def test_a_recall_takes_every_version_unless_told_and_always_takes_copies(teacher):
    teacher.approve_starters("feel")
    recall(teacher, number=2, every_version=False)
    assert teacher.version("feel", 1)["recalled"]
    teacher.act("approve", teacher.reword(teacher.version(), submit=True))
    recall(teacher, "test-interview", 2, every_version=False)
    assert teacher.version()["served"]
    recall(teacher, "test-interview", 2)
    assert teacher.version()["recalled"]


@pytest.mark.parametrize("check_in", [USUAL, {"note": "I am driving to work right now"}])
def test_with_no_safe_grounding_the_session_stops_instead(teacher, phone, check_in):
    session = phone.check_in(**check_in)
    if session["goal"] != "driving":
        recall(teacher, "focus-out")
    recall(teacher, session["goal"])
    assert phone.again(session)["status"] == "cancelled"
