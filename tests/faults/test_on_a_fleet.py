"""One API and one worker on every queue, with real PostgreSQL, Redis and SeaweedFS."""

import io
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import httpx
import pytest
from PIL import Image
from sqlmodel import col, select, text, update

from backend.database import connect, now
from backend.flags.tables import Flag
from backend.jobs.tables import Job
from tests.harness.fleet import PROGRAMS, Fleet
from tests.harness.loopback import Provider, serving
from tests.harness.phone import CRISIS, USUAL, Phone
from tests.harness.postgres import find_postgres
from tests.harness.processes import wait_until
from tests.harness.underway import HOUR, NOTE, PATIENCE, SETTINGS, Listening, Site, Underway

MOST_WAITING = 8
SCALE = {"api": 1} | dict.fromkeys(("proxy", "talking", "alerting", "background", "beat"), 0)
BUSY = text("SELECT client_port FROM pg_stat_activity WHERE state <> 'idle'")


@pytest.fixture(scope="module")
def fleet(tmp_path_factory, cache_dir, program):
    for name in set(PROGRAMS) - {"nginx"} if find_postgres() else ["initdb"]:
        program(name)
    with ExitStack() as stack:
        provider = stack.enter_context(serving(Provider()))
        settings = provider.settings | SETTINGS | {"most_waiting": MOST_WAITING}
        fleet = Fleet(tmp_path_factory.mktemp("faults"), cache_dir, stack, SCALE, settings)
        fleet.services["listening"]["command"] = ["zafu", "worker", "--metrics-port", "9100"]
        fleet.start()
        fleet.provider, fleet.worker = provider, fleet["listening"]
        fleet.engine = connect(fleet.setting("database_url"))
        stack.callback(fleet.engine.dispose)
        fleet.http.timeout = PATIENCE
        yield fleet


@pytest.fixture
def site(fleet):
    site = Site(fleet.http, fleet.engine, [fleet["api"].log, fleet.worker.log], fleet.provider)
    site.wait_for_the_model()
    yield site
    site.go_on.set()


@contextmanager
def frozen(site, process):
    """Between two transactions, since one that is open would keep its locks."""

    def freeze():
        process.suspend()
        wait_until(lambda: process.status() == "stopped")
        with site.db() as db:
            busy = set(db.execute(BUSY).scalars())
        ports = (each.laddr.port for each in process.net_connections())
        return busy.isdisjoint(ports) or process.resume()

    try:
        wait_until(freeze)
        yield
    finally:
        process.resume()


@contextmanager
def away(part, signal_number=signal.SIGKILL):
    part.process.send_signal(signal_number)
    part.process.wait(PATIENCE)
    try:
        yield
    finally:
        part.start()


def leased(site):
    return [job for job in site.jobs() if job.lease]


def test_work_outlives_kill_9_of_its_worker(fleet, site):
    work = Underway(site)
    shutil.rmtree(fleet.worker.folder / "cache" / "clips" / "kristin-brisk", ignore_errors=True)
    speaking = Listening(site, pace="brisk", guidance="light")
    site.put_off(speaking.session)
    wait_until(lambda: speaking.phone.again(speaking.session)["script"], PATIENCE)
    with away(fleet.worker):
        assert {"render", "personalize", "plan", "compose"} <= {job.kind for job in leased(site)}
        speaking.play(
            before_window=next(w.number for w in site.windows(speaking.session) if not w.content)
        )
    work.assert_whole()
    work.assert_the_model_finished_it()
    speaking.whole()


def test_a_worker_that_is_told_to_stop_hands_its_jobs_back(fleet, site):
    work = Underway(site)
    with away(fleet.worker, signal.SIGTERM):
        assert fleet.worker.process.returncode == 0
        assert {(job.lease, job.attempts) for job in site.jobs()} == {(None, 0)}
    work.assert_whole()
    work.assert_the_model_finished_it()


def test_a_worker_that_wakes_past_its_lease_races_the_next_and_nothing_is_doubled(fleet, site):
    work = Underway(site)
    first = {
        job.id: job.lease for job in leased(site) if job.kind in ("personalize", "plan", "compose")
    }
    with ExitStack() as stack:
        with frozen(site, fleet.worker.process):
            site.provider.received.clear()
            stack.enter_context(fleet.worker.install.process("worker", "--no-beat"))
            wait_until(lambda: len(site.provider.received) >= len(first), 900)
            second = {job.id: job.lease for job in site.jobs()}
            assert len(first) == 3 and all(second[id_] not in (None, first[id_]) for id_ in first)
        site.go_on.set()

        def have_both_ended():
            ended = [line["job_id"] for line in site.logged() if line["event"] == "job ended"]
            return all(ended.count(id_) >= 2 for id_ in first)

        wait_until(have_both_ended, PATIENCE, every=0.2)
    work.assert_whole()
    work.assert_the_model_finished_it()


def test_redis_restarted_empty_loses_no_work(fleet, site):
    before = Underway(site)
    with away(fleet["redis"]):
        during = Listening(site, note=NOTE)
        assert Phone(site.http).check_in(note=CRISIS)["support"]
    before.assert_whole()
    before.assert_the_model_finished_it()
    during.whole()


def test_postgresql_crashing_costs_no_job_an_attempt(fleet, site):
    work = Underway(site)
    running = leased(site)
    with away(fleet["postgres"], signal.SIGQUIT):
        site.go_on.set()
        site.wait_for_a_line_on(running, "the end of a job could not be saved", "job ended")
        site.assert_refuses_but_gives_helplines(work.phone)
        assert [site.http.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 503]
    work.assert_whole()
    work.assert_the_model_finished_it()
    assert not [line for line in site.logged() if line.get("attempt", 1) > 1]


def test_storage_that_stops_answering_delays_personal_speech_and_loses_none(fleet, site):
    listening = Listening(site, note=NOTE)
    site.put_off(listening.session)
    listening.play_the_opening()
    Image.new("RGB", (64, 64)).save(photo := io.BytesIO(), "PNG")
    with frozen(site, fleet["storage"].process):
        site.go_on.set()
        refusal = listening.phone.upload("/v1/uploads", photo.getvalue())
        assert (refusal.status_code, refusal.json()["code"]) == (503, "unavailable")
        listening.play_the_opening()
        wait_until(lambda: "put_off" in (line.get("outcome") for line in site.logged()), PATIENCE)
    site.assert_settled()
    assert listening.whole()["personalization"]["written"]


def test_an_account_erased_while_its_jobs_run_leaves_nothing(fleet, site):
    user_id = Underway(site).erase()
    assert fleet.bucket().list(f"personal/{user_id}").collect() == []


def test_an_api_that_is_told_to_stop_lets_its_clients_go_and_they_resume(fleet, site):
    listening = Listening(site, note=NOTE)
    session, phone = listening.session, listening.phone
    site.put_off(session)
    listening.play_the_opening()
    number = next(w.number for w in site.windows(session) if w.is_open and not w.fallback)
    listening.play(before_window=number)
    url, ids = next(each.url for each in phone.segments(session) if each.window == number), []

    def follow():
        with (
            suppress(httpx.RemoteProtocolError),
            site.http.stream("GET", session["events_url"]) as s,
        ):
            for line in s.iter_lines():
                ids.extend([int(line[4:])] if line.startswith("id: ") else [])

    with ThreadPoolExecutor() as pool:
        segment, stream = pool.submit(site.http.get, url), pool.submit(follow)
        wait_until(lambda: ids and site.windows(session)[number].asked_for, PATIENCE)
        with away(fleet["api"], signal.SIGTERM):
            assert (segment.result().status_code, segment.result().headers["Retry-After"]) == (
                503,
                "1",
            )
            stream.result()
    assert not [line for line in site.logged() if "graceful" in line["event"]]
    site.go_on.set()
    resumed = [event.id for event in phone.events(session, after=ids[-1])]
    site.assert_settled()
    assert listening.whole()["personalization"]["written"]
    assert ids + resumed == [event.id for event in phone.events(session)]


def test_overload_takes_personal_wording_first_then_new_work_and_never_support(fleet, site):
    listener, crowd = Listening(site, note=NOTE), []
    site.put_off(listener.session)
    listener.play_the_opening()
    site.wait_until_none_is_owed("render")

    def lease(**values):
        with site.db() as db:
            theirs = col(Job.subject_id).in_([each.session["id"] for each in crowd])
            db.exec(update(Job).where(theirs).values(**values))

    def crowd_grows_to(size):
        """Their jobs go to a worker that never gets round to them."""
        with frozen(site, fleet.worker.process):
            crowd.extend([Listening(site) for _ in range(size - len(crowd))])
            lease(lease="a slow worker's", stale_at=now() + HOUR)

    def refusal():
        reply = Phone(site.http).post("/v1/sessions", {"minutes": 3, **USUAL})
        return reply.status_code != 201 and reply

    try:
        crowd_grows_to(MOST_WAITING // 4)
        newcomer = Listening(site, note=NOTE)
        made = newcomer.phone.once_done(newcomer.session, PATIENCE)
        assert set(made["personalization"]["fallbacks"]) == {"busy"}
        assert [notice["code"] for notice in made["notices"]] == ["busy"]

        crowd_grows_to(MOST_WAITING)
        refused = wait_until(refusal, every=0.5)
        assert (refused.status_code, refused.json()["code"]) == (503, "overloaded")
        assert 5 <= int(refused.headers["Retry-After"]) <= 15
        phone = Phone(site.http)
        assert phone.post("/v1/plans").json()["code"] == "overloaded"
        assert phone.post("/v1/experiences", {"situation": NOTE}).json()["code"] == "overloaded"

        crisis = phone.check_in(note=CRISIS)
        assert crisis["status"] == "support" and crisis["support"]["resources"]
        with site.db() as db:
            assert db.exec(select(Flag).where(Flag.subject_id == crisis["id"])).one()
        site.put_off(listener.session, -2 * HOUR)
        listener.play()
        assert refusal()
    finally:
        site.provider.answer = lambda _request: (500, {})
        lease(lease=None, stale_at=now())
    site.assert_settled()
    for each in (listener, newcomer, *crowd):
        each.whole()
    assert not refusal()
    site.assert_settled()
