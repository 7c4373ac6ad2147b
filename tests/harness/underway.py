"""Work that is half done when a fault strikes, and the check that it ends whole, once."""

import io
import json
import threading
from contextlib import contextmanager, suppress
from datetime import timedelta

import av
import httpx
import pytest
from sqlmodel import col, select, update

from backend.database import Db, now
from backend.experiences.tables import ExperienceRow
from backend.jobs.tables import Job
from backend.sessions.tables import WindowRow
from backend.tables import metadata
from tests.harness.loopback import good_passage
from tests.harness.phone import CRISIS, USUAL, Phone
from tests.harness.processes import model_is_ready, wait_until

REFLECTION, QUESTION = "The exam is weighing on you.", "What is the hardest part?"
NOTE = "My chemistry exam is close"
HOUR, PATIENCE = timedelta(hours=1), 400
# Nothing may give up on a held provider, or on a worker that is only short of CPU.
SETTINGS = {"lease_seconds": 8, "model_timeout": 600, "longest_hold_seconds": 300}


def frames_of(audio, kind):
    """Its AAC frames. Those of a segment have a header, which a file leaves out."""
    with av.open(io.BytesIO(audio), "r", format=kind) as source:
        frames = [bytes(packet) for packet in source.demux(audio=0) if packet.size]
    return [frame[7:] for frame in frames] if kind == "aac" else frames


def seconds_of(audio):
    with av.open(io.BytesIO(audio), "r") as source:
        return sum(frame.samples / frame.sample_rate for frame in source.decode(audio=0))


class Site:
    """A running install as one test sees it: its API, its database, its logs and its provider."""

    def __init__(self, http, engine, logs, provider):
        self.http, self.engine, self.provider = http, engine, provider
        self._logs = {log: log.stat().st_size for log in logs}
        self.go_on = threading.Event()
        provider.received.clear()
        provider.answer = self._held

    def _held(self, request):
        """A reply gets its first sentence. All else waits for `go_on`. The crews get no JSON."""

        def reply():
            yield REFLECTION
            self.go_on.wait(PATIENCE)
            yield f" {QUESTION}"

        if request.json.get("stream"):
            return self.provider.saying(request, reply())
        self.go_on.wait(PATIENCE)
        return self.provider.saying(request, good_passage(request.json["messages"][-1]["content"]))

    def wait_for_the_model(self):
        def is_ready():
            with suppress(httpx.TransportError):
                return model_is_ready(self.http)

        wait_until(is_ready, 900, every=0.5)

    @contextmanager
    def db(self):
        with Db(self.engine, expire_on_commit=False) as db:
            yield db
            db.commit()

    def jobs(self):
        with self.db() as db:
            return db.exec(select(Job)).all()

    def windows(self, session):
        with self.db() as db:
            theirs = select(WindowRow).where(WindowRow.session_id == session["id"])
            return db.exec(theirs.order_by(col(WindowRow.number))).all()

    def put_off(self, subject, by=HOUR):
        """Move a session's or an exercise's deadlines, so that the machine's speed is no matter."""
        id_ = subject["id"]
        for window in self.windows(subject):
            with self.db() as db:
                this = WindowRow.session_id == id_, WindowRow.number == window.number
                db.exec(update(WindowRow).where(*this).values(due_at=window.due_at + by))
        with self.db() as db:
            this = ExperienceRow.id == id_
            for made in db.exec(select(ExperienceRow.created_at).where(this)).all():
                db.exec(update(ExperienceRow).where(this).values(created_at=made + by))

    def logged(self):
        """Since this test began."""
        texts = (log.read_bytes()[start:] for log, start in self._logs.items())
        lines = (line for text in texts for line in text.split(b"\n")[:-1])
        return [json.loads(line) for line in lines if line[:1] + line[-1:] == b"{}"]

    def wait_for_a_line_on(self, jobs, *events):
        def told():
            return {line.get("job_id") for line in self.logged() if line["event"] in events}

        assert jobs
        wait_until(lambda: told() >= {job.id for job in jobs}, PATIENCE, every=0.2)

    def wait_until_none_is_owed(self, kind):
        wait_until(lambda: all(job.kind != kind for job in self.jobs()), PATIENCE, every=0.2)

    def assert_settled(self):
        with self.db() as db:
            # It would wait some seconds more for the user to finish.
            waiting = Job.kind == "recommend", col(Job.lease).is_(None)
            db.exec(update(Job).where(*waiting).values(stale_at=now()))
        wait_until(lambda: not self.jobs(), PATIENCE, every=0.2)
        logged = self.logged()
        assert any(line["event"] == "request" for line in logged), "the search itself must work"
        assert [line for line in logged if line.get("status") == 500] == []
        assert [line for line in logged if line.get("outcome") in ("failed", "given_up")] == []

    def assert_refuses_but_gives_helplines(self, phone):
        refusal = phone.post("/v1/sessions", {"minutes": 3, "note": CRISIS})
        assert (refusal.status_code, refusal.json()["code"]) == (503, "unavailable")
        assert refusal.headers["Retry-After"]
        assert self.http.get("/v1/helplines?country=GB").raise_for_status().json()["resources"]

    def rows_naming(self, ids):
        with self.db() as db:
            texts = {t.name: str(db.execute(t.select()).all()) for t in metadata.sorted_tables}
        return [name for name, text in texts.items() if any(id_ in text for id_ in ids)]


class Listening:
    """A session, and the segments that its player has had."""

    def __init__(self, site, phone=None, **fields):
        self.site, self.phone, self.heard = site, phone or Phone(site.http), {}
        self.session = self.phone.check_in(**USUAL | fields)

    def play(self, before_window=None):
        for segment in self.phone.segments(self.session):
            if segment.window == before_window:
                break
            audio = self.phone.download(segment.url)
            assert self.heard.setdefault(segment.url, audio) == audio

    def play_the_opening(self):
        self.play(next(each.number for each in self.site.windows(self.session) if each.is_open))
        assert self.heard

    def whole(self):
        session = self.phone.again(self.session)
        assert session["status"] == "ready"
        self.play()
        file = self.phone.download(session["file_url"])
        assert seconds_of(file) == pytest.approx(180, abs=0.1)
        # The API remembers segments, but makes the file from what is stored.
        played = [frame for audio in self.heard.values() for frame in frames_of(audio, "aac")]
        assert played == frames_of(file, "m4a")
        events = _ended_once(self.phone.events(session), "ready")
        sent = [event.data for event in events if event.name == "sentence"]
        assert sorted(sent, key=lambda each: each["start"]) == session["script"] != []
        return session


def _ended_once(events, status):
    assert [event.id - events[0].id for event in events] == list(range(len(events)))
    assert [event for event in events if event.data.get("status") == status] == events[-1:]
    return events


class Underway:
    """One user's plan, session, exercise and reply, each of which has reached the provider."""

    def __init__(self, site):
        self.site, self.phone = site, Phone(site.http)
        self.plan = self._asked("marathon", "/v1/plans", note="I am training for a marathon")
        self.listening = Listening(site, self.phone, note=NOTE)
        self._reaches_the_provider(self.listening.session, "chemistry")
        self.listening.play_the_opening()
        situation = "I have an interview at the zoo tomorrow and I'm nervous"
        self.exercise = self._asked("the zoo", "/v1/experiences", situation=situation)
        self.reflection = self.phone.reflect()
        self.accepted = self.phone.write(self.reflection, "My exam is tomorrow and I feel nervous")
        wait_until(lambda: self._messages()[-1]["role"] == "assistant", PATIENCE, every=0.2)

    def _asked(self, word, path, **body):
        made = self.phone.post(path, body).raise_for_status().json()
        self._reaches_the_provider(made, word)
        return made

    def _reaches_the_provider(self, subject, word):
        self.site.put_off(subject)
        wait_until(lambda: word in " ".join(self.site.provider.prompts), PATIENCE)

    def _messages(self):
        return self.phone.reread(self.reflection)["messages"]

    def assert_whole(self):
        """Nothing is asked for until the jobs have ended, since the API would finish some."""
        self.site.go_on.set()
        self.site.assert_settled()
        self.session = self.listening.whole()
        self._assert_whole_reply()
        self._assert_whole_plan()
        self._assert_whole_exercise()
        self.site.assert_settled()

    def _assert_whole_reply(self):
        _opening, _asked, self.reply = self._messages()
        events = _ended_once(self.phone.events(self.accepted), "idle")
        sent = [event.data["text"] for event in events if event.name == "sentence"]
        assert " ".join(sent) == self.reply["text"] and len(set(sent)) == len(sent)
        assert all(each[-1] in ".?" for each in sent) and self.reply["text"].count("?") == 1

    def _assert_whole_plan(self):
        _ended_once(self.phone.events(self.plan), "ready")
        self.plan = self.phone.read(f"/v1/plans/{self.plan['id']}")
        assert (self.plan["status"], len(self.plan["days"])) == ("ready", 7)
        assert len(self.phone.read("/v1/plans")["items"]) == 1

    def _assert_whole_exercise(self):
        shown, id_ = self.exercise["modules"], self.exercise["id"]
        self.exercise = self.phone.read(f"/v1/experiences/{id_}")
        modules = self.exercise["modules"]
        assert self.exercise["status"] == "ready" and len(modules) > len(shown)
        assert [each["text"] for each in modules[: len(shown)]] == [each["text"] for each in shown]
        events = _ended_once(self.phone.events(self.exercise), "ready")
        sent = [event.data["index"] for event in events if event.name == "module"]
        assert sent == list(range(len(modules)))
        for audio in (each for each in modules if each["type"] == "audio"):
            assert seconds_of(self.phone.download(audio["url"])) > len(audio["transcript"]) / 30

    def assert_the_model_finished_it(self):
        assert self.session["personalization"]["written"]
        # A worker keeps the deadlines that it read before they were put off.
        assert self.plan["authorship"]["fallback"] in (None, "late")
        assert self.exercise["composition"]["fallback"] in (None, "late")
        assert self.reply["text"].startswith(REFLECTION)

    def erase(self):
        """The provider answers just too late. Gives the user's id, once every job has ended."""
        site, user_id = self.site, self.phone.read("/v1/me")["id"]
        subjects = self.plan, self.listening.session, self.exercise, self.reflection
        ids = [user_id, *(each["id"] for each in subjects)]
        running = [job for job in site.jobs() if job.lease]
        assert {"users", "windows", "events", "jobs"} <= set(site.rows_naming(ids))
        assert self.phone.request("DELETE", "/v1/me").status_code == 204
        site.go_on.set()
        site.wait_for_a_line_on(running, "job ended")
        site.assert_settled()
        assert site.rows_naming(ids) == []
        assert {site.http.get(url).status_code for url in self.listening.heard} == {404}
        return user_id
