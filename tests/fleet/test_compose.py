"""What the real `docker-compose` makes of the file. No engine is needed."""

import json
import re
from itertools import pairwise

import pytest
from cryptography.fernet import Fernet
from dotenv import dotenv_values

from backend.jobs.kinds import JobKind
from backend.library.work_routes import LONGEST_WAIT
from backend.middleware import USERS_UPLOADS
from backend.settings import Settings
from tests.harness.fleet import ROOT, check_out, compose_config, make_secrets

STEPS = {"migrate", "bucket"}


@pytest.fixture
def checkout(tmp_path, program):
    program("docker-compose")
    check_out(tmp_path)
    make_secrets(tmp_path)
    return tmp_path


@pytest.fixture
def services(checkout):
    read = compose_config(checkout)
    assert (read.returncode, read.stderr) == (0, "")
    return json.loads(read.stdout)["services"]


def test_it_will_not_go_without_any_one_of_its_secrets(checkout):
    lines = (checkout / ".env").read_text().splitlines()
    assert len(lines) == 7
    for line in lines:
        (checkout / ".env").write_text("\n".join(each for each in lines if each != line))
        read = compose_config(checkout)
        assert read.returncode and line.partition("=")[0] in read.stderr


def test_secrets_are_added_privately_and_never_changed(checkout):
    first = dotenv_values(file := checkout / ".env")
    file.write_text((ROOT / ".env.example").read_text() + "SIGNING_KEY=\nREDIS_PASSWORD=mine")
    make_secrets(checkout)
    second = dotenv_values(file)
    make_secrets(checkout)
    assert dotenv_values(file) == second and second["REDIS_PASSWORD"] == "mine"
    assert {name for name in first if first[name] == second[name]} == {"PUBLIC_URL"}
    assert second["SIGNING_KEY"] and Fernet(second["ENCRYPTION_KEYS"])
    assert file.stat().st_mode & 0o077 == 0


def test_every_queue_has_one_service_and_background_work_is_apart(services):
    queues = {
        name: [queue for flag, queue in pairwise(each["command"]) if flag == "--queue"]
        for name, each in services.items()
    }
    assert sorted(queue for some in queues.values() for queue in some) == sorted(JobKind)
    assert {"render", "personalize", "reply", "alert"}.isdisjoint(queues["background"])
    assert all("--no-beat" in services[name]["command"] for name in queues if queues[name])
    assert services["beat"].get("scale", 1) == 1


def test_every_setting_that_it_gives_is_one_that_zafu_reads(services):
    given = {name for name in services["api"]["environment"] if name.startswith("ZAFU_")}
    assert given and given <= {f"ZAFU_{name.upper()}" for name in Settings.model_fields}


def test_every_server_is_pinned_checked_and_waits_for_the_migration(services):
    for name, each in services.items():
        assert "build" in each or re.search(r":\d+\.\d+", each["image"]), name
        if name not in STEPS:
            assert each["healthcheck"]["test"] and each["stop_grace_period"], name
        if name not in STEPS and "build" in each:
            assert each["depends_on"]["migrate"]["condition"] == "service_completed_successfully"


def test_only_the_proxy_is_published_and_only_on_loopback(services):
    published = {
        name: port["host_ip"] for name, each in services.items() for port in each.get("ports", ())
    }
    assert published == {"proxy": "127.0.0.1"}


def test_the_proxy_allows_whatever_the_api_does():
    proxy = (ROOT / "deploy" / "nginx.conf").read_text()
    megabytes = int(re.search(r"client_max_body_size (\d+)m", proxy)[1])
    assert megabytes * 2**20 > max(USERS_UPLOADS.values())
    assert int(re.search(r"proxy_read_timeout (\d+)s", proxy)[1]) > LONGEST_WAIT
