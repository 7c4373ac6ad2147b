"""The compose file's own commands, on real nginx, PostgreSQL, Redis and SeaweedFS."""

import io
from copy import copy
from urllib.parse import urlsplit

import av
import psutil
import pytest
import redis
from PIL import Image

from backend.problems import ProblemDetails
from tests.harness import s3
from tests.harness.fleet import PROGRAMS, running_fleet
from tests.harness.phone import USUAL, Phone
from tests.harness.postgres import find_postgres
from tests.harness.processes import family, wait_until

MARKER = "zebrawood"


@pytest.fixture(scope="module")
def fleet(tmp_path_factory, cache_dir, program):
    for name in PROGRAMS if find_postgres() else ["initdb"]:
        program(name)
    with running_fleet(tmp_path_factory.mktemp("fleet"), cache_dir, log_level="debug") as fleet:
        yield fleet


@pytest.fixture(scope="module")
def apis(fleet):
    return [fleet.client(api) for api in fleet.all("api")]


def by_way_of(http, phone):
    (same := copy(phone)).http = http
    return same


def from_each(apis, url):
    return {api.get(urlsplit(url).path).raise_for_status().content for api in apis}


def seconds_of(audio):
    with av.open(audio, options={"http_proxy": ""}) as stream:
        return sum(frame.samples / frame.sample_rate for frame in stream.decode(audio=0))


def test_every_part_is_healthy_and_listens_only_on_loopback(fleet):
    servers = [part for part in fleet.parts if "healthcheck" in part.service]
    assert [part.name for part in servers if not part.is_healthy()] == []
    sockets = (c for part in servers for p in family(part.process) for c in p.net_connections())
    assert {c.laddr.ip for c in sockets if c.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
    assert fleet.http.get("/readyz").is_success


def test_metrics_are_not_on_the_public_port(fleet):
    assert "zafu_" in fleet.http.get(fleet["api"].url(9100) + "/metrics").text
    assert fleet.http.get("/metrics").status_code == 404


def test_the_bucket_and_redis_want_their_keys(fleet):
    assert fleet.http.get(fleet["storage"].url(8333) + "/zafu").status_code == 403
    with pytest.raises(redis.AuthenticationError):
        redis.Redis("127.0.0.1", fleet["redis"].ports[6379]).ping()


def test_one_account_is_served_alike_by_every_api_and_leaves_nothing(fleet, apis):
    phone = by_way_of(apis[1], Phone(apis[0]))
    user_id = phone.read("/v1/me")["id"]
    with fleet.redis().monitor() as monitor:
        session = phone.check_in(note=f"Exam on {MARKER} carving in an hour", **USUAL)
        assert seconds_of(session["stream_url"]) == pytest.approx(180, abs=0.1)
        assert phone.once_done(session)["status"] == "ready"
        links = [segment.url for segment in phone.segments(session)]
        assert all(len(from_each(apis, link)) == 1 for link in links)

        reflection = by_way_of(fleet.http, phone).reflect()
        accepted = phone.write(reflection, f"My {MARKER} exam is tomorrow")
        sent = [event.data["text"] for event in phone.events(accepted) if event.name == "sentence"]
        assert sent and " ".join(sent) == phone.reread(reflection)["messages"][-1]["text"]

        # Noise, so that it is past the megabyte at which nginx would refuse by default.
        Image.effect_noise((1200, 1200), 64).save(photo := io.BytesIO(), "PNG")
        assert photo.tell() > 2**20
        upload = by_way_of(fleet.http, phone).upload("/v1/uploads", photo.getvalue())
        links.append(upload.raise_for_status().json()["url"])
        (kept,) = from_each(apis, links[-1])

        fleet.redis().echo("that is all")
        told = "\n".join(iter(lambda: monitor.next_command()["command"], "ECHO that is all"))
    assert "LPUSH render" in told and MARKER not in told.lower()
    (sealed,) = [c for name, c in s3.contents(fleet.bucket()).items() if user_id in name]
    assert len(sealed) > len(kept) and kept[100:132] not in sealed
    fleet.http.get(f"/v1/{MARKER}?q={MARKER}")
    searched = fleet.files_holding(session["id"])
    assert any(file.is_relative_to(fleet["postgres"].folder) for file in searched)
    assert fleet.files_holding(MARKER) == []
    assert fleet.files_holding(session["stream_url"].split("/")[-2]) == []

    assert phone.request("DELETE", "/v1/me").status_code == 204
    assert not [name for name in s3.contents(fleet.bucket()) if name.startswith("personal/")]
    gone = {api.get(urlsplit(link).path).status_code for api in apis for link in links}
    assert gone == {404}


def test_an_export_from_one_api_is_imported_by_way_of_another_host(fleet, apis):
    first, second = Phone(apis[0]), Phone(fleet.http)
    first.practise("2026-01-05T08:00:00Z")
    accepted = second.upload("/v1/me/imports", first.get("/v1/me/export").content).json()
    wait_until(lambda: second.read(f"/v1/me/imports/{accepted['id']}")["status"] == "done")
    assert len(second.read("/v1/practice")["items"]) == 1


def test_a_wording_spoken_on_one_host_is_auditioned_on_the_others(fleet, apis):
    token = fleet.run("staff", "add", "Teacher A", "--role", "teacher").stdout.strip()
    path = "/v1/review/templates/sleep/versions/1/passages/welcome/0.m4a"
    replies = [api.get(path, headers={"Authorization": f"Bearer {token}"}) for api in apis]
    (audio,) = {reply.raise_for_status().content for reply in replies}
    assert seconds_of(io.BytesIO(audio)) > 1


def test_callers_behind_the_proxy_are_told_apart_and_counted_once_for_all(fleet):
    def sign_in(number, address):
        body = {"email": f"nobody{number}@example.org", "password": "not the password"}
        return fleet.http.post("/v1/auth/sign-in", json=body, headers={"X-Forwarded-For": address})

    # Twenty a minute, which the two APIs would make forty if each counted alone.
    assert any(sign_in(number, "198.51.100.1").status_code == 429 for number in range(39))
    assert sign_in(99, "198.51.100.2").status_code == 401


def test_every_part_stops_within_its_grace_and_the_proxy_covers_for_an_api(fleet):
    phone, (first, second) = Phone(fleet.http), fleet.all("api")
    assert first.stop() and not first.is_healthy()
    assert [phone.get("/v1/me").status_code for _ in range(4)] == [200] * 4
    assert second.stop()
    refusal = phone.get(f"/v1/me?q={MARKER}")
    assert (refusal.status_code, refusal.headers["Retry-After"]) == (503, "2")
    assert refusal.headers["Content-Type"] == "application/problem+json"
    assert ProblemDetails(**refusal.json()).code == "unavailable"
    assert MARKER not in fleet["proxy"].log.read_text()
    running = [part for part in fleet.parts if part.process.poll() is None]
    for part in sorted(running, key=lambda part: "build" not in part.service):
        assert part.stop(), part.name
