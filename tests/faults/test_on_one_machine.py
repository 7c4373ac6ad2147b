"""One `zafu serve` on SQLite, with a scripted provider, speech service and model hub."""

import shutil
import sqlite3
from contextlib import ExitStack, closing

import pytest

from agents import encoder
from agents.triage import base_model
from backend.database import connect
from backend.voices import VOICES
from tests.harness.disk import small_disk
from tests.harness.edge_service import edge_service
from tests.harness.embedded import Embedded
from tests.harness.hub_service import running_hub
from tests.harness.loopback import Provider, serving
from tests.harness.phone import CRISIS
from tests.harness.processes import Install, family
from tests.harness.underway import NOTE, REFLECTION, SETTINGS, Listening, Site, Underway
from worker.voices import piper

pytestmark = pytest.mark.sqlite
KRISTIN = piper.files_of(VOICES["kristin"])
IMPATIENT = {"model_timeout": 2}


def borrow(cache_dir, own):
    """Links, so that a sentence is spoken once a run, and deleting this cache spares the run's."""
    for name in ("vectors", "clips/kristin-steady"):
        for folder in (cache_dir / name, (own / name).parent):
            folder.mkdir(parents=True, exist_ok=True)
        shutil.rmtree(own / name, ignore_errors=True)
        (own / name).symlink_to(cache_dir / name)


@pytest.fixture(scope="module")
def server(tmp_path_factory, cache_dir):
    folder = tmp_path_factory.mktemp("embedded")
    with ExitStack() as stack:
        provider = stack.enter_context(serving(Provider()))
        install = Install(folder, folder / "cache", edge_tts=True, **provider.settings | SETTINGS)
        borrow(cache_dir, install.cache_dir)
        server = Embedded(install)
        server.provider, server.edge = provider, stack.enter_context(edge_service())
        server.edge.stand_in_for(install)
        server.hub = stack.enter_context(running_hub(folder / "huggingface"))
        install.env |= server.hub.env
        for model in (encoder, base_model):
            for file in model.FILES:
                server.hub.cache(model.REPO, file)
        for file in KRISTIN:
            server.hub.cache(piper.REPO, file, truncated=True)
        server.disk = stack.enter_context(small_disk(install.data_dir))
        server.engine = connect(f"sqlite:///{install.data_dir / 'zafu.db'}")
        stack.callback(server.engine.dispose)
        stack.callback(server.stop)
        stack.enter_context(server.http)
        yield server


@pytest.fixture
def site(server, request):
    server.ensure(**getattr(request, "param", {}))
    site = Site(server.http, server.engine, [server.install.log], server.provider)
    site.wait_for_the_model()
    yield site
    site.go_on.set()


def fails(site, status=500):
    site.provider.answer = lambda _request: (status, {"error": {"message": "Not now."}})


def notices(session):
    return {notice["code"] for notice in session["notices"]}


def assert_from_the_library(work):
    made = work.session["personalization"]
    assert not made["written"] and "model_unavailable" in made["fallbacks"]
    assert work.plan["authorship"]["fallback"] == "model_unavailable"
    assert work.exercise["composition"]["fallback"] == "model_unavailable"
    assert work.reply["fallback"] == "model_unavailable"


def test_a_voice_that_was_truncated_in_the_cache_is_downloaded_again_and_speaks(server, site):
    assert server.hub.sent == [file.rpartition("/")[2] for file in KRISTIN]
    (work := Underway(site)).assert_whole()
    work.assert_the_model_finished_it()


def test_a_voice_that_arrives_damaged_gives_way_to_the_default(server, site):
    for file in piper.files_of(VOICES["john"]):
        server.hub.offer(piper.REPO, file)
    server.hub.spoil = lambda content: bytes(8) + content[8:]
    fails(site)
    listening = Listening(site, voice="john")
    site.assert_settled()
    session = listening.whole()
    assert session["voice"] == "kristin" and "voice_changed" in notices(session)
    assert "en_US-john-medium.onnx" in server.hub.sent


@pytest.mark.parametrize("status", [429, 500])
def test_a_provider_that_refuses_leaves_everything_to_the_library(site, status):
    fails(site, status)
    (work := Underway(site)).assert_whole()
    assert_from_the_library(work)


@pytest.mark.parametrize("announced", [True, False], ids=["cut", "closed"])
def test_a_provider_that_stops_mid_reply_leaves_no_half_sentence(site, announced):
    site.provider.stops_after(f"{REFLECTION} It sounds like the exam", announced=announced)
    (work := Underway(site)).assert_whole()
    assert_from_the_library(work)
    assert work.reply["text"].startswith(REFLECTION) and "like the exam" not in work.reply["text"]


@pytest.mark.parametrize(("fault", "voice"), [("forbid", "edge-sonia"), ("cut", "edge-aria")])
def test_edge_tts_failing_mid_session_ends_in_the_local_voice(server, site, fault, voice):
    edge, before = server.edge, len(server.edge.ssml)
    edge.behaviour = lambda spoken: fault if spoken >= before + 4 else "speak"
    fails(site)
    listening = Listening(site, voice=voice)
    listening.play_the_opening()
    site.assert_settled()
    session = listening.whole()
    assert edge.done[-1] == fault
    assert session["voice"] == "kristin" and "voice_changed" in notices(session)
    # What is cut lasts 0.12 s a word.
    assert all(s["end"] - s["start"] > 0.16 * len(s["text"].split()) for s in session["script"])


def test_a_deleted_cache_changes_nothing_that_was_served(server, site, cache_dir):
    site.provider.answer, held = lambda request: held(request) and (500, {}), site.provider.answer
    listening = Listening(site, note=NOTE)
    site.put_off(listening.session)
    listening.play_the_opening()
    site.wait_until_none_is_owed("render")
    shutil.rmtree(server.install.cache_dir)
    try:
        site.go_on.set()
        site.assert_settled()
        assert not listening.whole()["personalization"]["written"]
        assert list(server.install.cache_dir.glob("clips/*/*.aac")), "spoken again"
    finally:
        borrow(cache_dir, server.install.cache_dir)


def test_a_full_disk_refuses_new_work_and_what_was_accepted_ends_when_there_is_room(server, site):
    work = Underway(site)
    running = [job for job in site.jobs() if job.lease]
    for file in server.disk.folder.glob("*.db"):
        # Otherwise the log's old pages would take writes for a while yet.
        with closing(sqlite3.connect(file, timeout=60)) as connection:
            assert not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    with server.disk.full(family(server.process)):
        site.go_on.set()
        site.wait_for_a_line_on(running, "the end of a job could not be saved", "job ended")
        site.assert_refuses_but_gives_helplines(work.phone)
        assert work.phone.read("/v1/support")["resources"]
        work.listening.play_the_opening()
    work.assert_whole()
    work.assert_the_model_finished_it()
    assert work.phone.check_in(note=CRISIS)["support"]


def test_an_account_erased_while_its_jobs_run_leaves_nothing(server, site):
    user_id = Underway(site).erase()
    assert list(server.install.data_dir.glob(f"audio/personal/{user_id}/*")) == []


def test_work_outlives_kill_9_of_the_whole_server(server, site):
    work = Underway(site)
    server.kill()
    site.go_on.set()
    # As the next test wants it, since a start is costly.
    server.ensure(**IMPATIENT)
    site.wait_for_the_model()
    work.assert_whole()
    assert work.reply["text"].startswith(REFLECTION)


@pytest.mark.parametrize("site", [IMPATIENT], indirect=True, ids=["two-seconds"])
def test_a_provider_that_hangs_is_given_up(site):
    site.provider.answer = site.provider.hang
    (work := Underway(site)).assert_whole()
    assert_from_the_library(work)
