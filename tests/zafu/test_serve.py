"""The real thing: server and worker processes, Celery, SmolLM2-135M, Piper, and real players."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import av
import httpx
import psutil
import pytest

from tests.harness.chromium import chromium_page
from tests.harness.loopback import good_passage
from tests.harness.phone import USUAL, Phone
from tests.harness.processes import SMALL_MODEL, Install, family, model_is_ready, wait_until

MARKER = "zebrawood"


@pytest.fixture(scope="module")
def real(tmp_path_factory, cache_dir):
    folder = tmp_path_factory.mktemp("real")
    install = Install(folder, cache_dir, model=SMALL_MODEL, log_level="debug")
    with install.serve() as install.http:
        wait_until(lambda: model_is_ready(install.http), seconds=900, every=0.5)
        yield install


@pytest.fixture(scope="module")
def sat(real):
    """A session played by FFmpeg's HLS reader from the moment that it was asked for."""
    phone = Phone(real.http)
    session = phone.check_in(note=f"Exam on {MARKER} carving in an hour", **USUAL)
    with av.open(session["stream_url"], options={"http_proxy": ""}) as stream:
        seconds = sum(frame.samples / frame.sample_rate for frame in stream.decode(audio=0))
    return phone, phone.once_done(session), seconds


def test_a_player_gets_the_whole_session_while_it_is_made(sat):
    _, session, seconds = sat
    assert session["status"] == "ready"
    assert seconds == pytest.approx(180, abs=0.1)


def test_the_real_model_answers_and_only_what_passed_is_spoken(real, sat):
    made = sat[1]["personalization"]
    lines = [json.loads(line) for line in real.log.read_text().splitlines() if line[:1] == "{"]
    assert any(line["event"] == "passage written" for line in lines)
    assert set(made["fallbacks"]) <= {"refused", "late"}
    assert bool(made["written"]) == any(each["source"] == "model" for each in sat[1]["script"])


def test_the_real_model_streams_a_reply_and_only_what_passed_is_sent(real):
    phone = Phone(real.http)
    accepted = phone.write(reflection := phone.reflect(), f"My {MARKER} exam is tomorrow")
    sent = [event.data for event in phone.events(accepted) if event.name == "sentence"]
    reply = phone.reread(reflection)["messages"][-1]
    assert " ".join(each["text"] for each in sent) == reply["text"] and reply["text"].endswith("?")
    assert reply["fallback"] in (None, "refused") and '"reply written"' in real.log.read_text()
    assert MARKER in phone.memories()[0]["text"]


def test_a_word_from_the_note_is_in_no_file_and_no_log(real, sat):
    phone, session, _ = sat
    phone.download(session["file_url"])
    phone.post("/v1/sessions", {"minutes": 0, "note": MARKER})
    phone.post("/v1/sessions", {"minutes": 3, "note": f"I will end my life tonight, {MARKER}"})
    phone.get(f"/v1/{MARKER}?q={MARKER}")
    assert real.files_holding(session["id"]), "the search itself must work"
    assert real.files_holding(MARKER) == []


def test_no_library_keeps_files_of_its_own(real, sat):
    """But for the empty key ring that CrewAI makes when it is imported."""
    files = [file.name for file in (real.folder / "home").rglob("*") if file.is_file()]
    assert files in ([], ["secret.key"])


def test_the_embedded_model_listens_on_loopback_and_wants_its_key(real):
    listening = [
        each.laddr
        for process in family(real.http.process)[1:]
        for each in process.net_connections()
        if each.status == psutil.CONN_LISTEN
    ]
    assert [address.ip for address in listening] == ["127.0.0.1"]
    url = f"http://127.0.0.1:{listening[0].port}/v1/chat/completions"
    assert httpx.post(url, json={"messages": []}, trust_env=False).status_code == 401


def test_the_api_process_has_no_agent_framework_or_voice_in_it(real, sat):
    api, worker = (" ".join(m.path for m in p.memory_maps()) for p in family(real.http.process)[:2])
    assert all(name in worker and name not in api for name in ("chromadb", "piper"))


def test_a_browser_plays_and_seeks_the_stream(real, sat, program):
    with chromium_page(program("chromium")) as page:
        page.goto(str(real.http.base_url.join("/healthz")))
        for url in (sat[1]["stream_url"], sat[1]["file_url"]):
            page.evaluate("url => (window.sound = new Audio(url)).play()", url)
            page.wait_for_function("() => sound.currentTime > 0.2")
            assert page.evaluate("sound.duration") == pytest.approx(180, abs=1)
            page.evaluate("sound.currentTime = 179")
            page.wait_for_function("() => sound.ended")


def test_a_greedy_player_costs_no_personal_wording(install, provider):
    """It asks for every window at once, gives up quickly, and asks again."""
    asked = []

    def once_the_player_has_retried(request):
        wait_until(lambda: len(asked) > len(set(asked)) + 3)
        return good_passage(request)

    provider.says(once_the_player_has_retried)
    with install(**provider.settings).serve() as http:
        wait_until(lambda: model_is_ready(http))
        phone = Phone(http)
        session = phone.check_in(note="My exam is close", **USUAL)

        def fetch(url):
            while True:
                asked.append(url)
                with suppress(httpx.TimeoutException):
                    return http.get(url, timeout=0.3).raise_for_status().content

        urls = [segment.url for segment in phone.segments(session)]
        with ThreadPoolExecutor(8) as pool:
            first = list(pool.map(fetch, urls))
        assert first == [phone.download(url) for url in urls]
        assert phone.once_done(session)["personalization"]["fallbacks"] == {}


def test_nothing_outlives_a_killed_server(real, sat):
    """This ends the module's server, so it comes last."""
    started = family(real.http.process)
    assert len(started) == 3
    started[0].kill()

    def gone(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() == psutil.STATUS_ZOMBIE
        return True

    assert wait_until(lambda: all(map(gone, started)))
