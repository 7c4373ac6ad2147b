"""A process of its own for each download, since the hub's client reads its address only once."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from agents import encoder
from tests.harness.hub_service import running_hub

FILE = encoder.REPO, "tokenizer.json"
# The client would sleep a second before each of its five retries.
FETCH = """
import sys, time
from agents import hub
time.sleep = lambda _: None
print(hub.fetch(*sys.argv[1:]))
"""
SPOILED = {
    "cut": (lambda content: content[:1000], "could not download tokenizer.json"),
    "corrupted": (lambda content: content[::-1], "arrived damaged"),
}


@pytest.fixture
def hub(tmp_path):
    with running_hub(tmp_path) as served:
        yield served


def fetch(hub):
    command = [sys.executable, "-P", "-c", FETCH, *FILE]
    return subprocess.run(command, env=os.environ | hub.env, capture_output=True, text=True)


def fetched(hub):
    done = fetch(hub)
    assert done.returncode == 0, done.stderr
    return Path(done.stdout.strip())


@pytest.mark.parametrize("fault", SPOILED)
def test_a_spoiled_download_is_refused_by_name_and_the_next_mends_it(hub, fault):
    real, as_it_is = hub.offer(*FILE), hub.spoil
    hub.spoil, told = SPOILED[fault]
    assert told in fetch(hub).stderr.splitlines()[-1]
    hub.spoil = as_it_is
    assert fetched(hub).read_bytes() == real.read_bytes()


def test_a_cached_file_is_downloaded_again_only_once_it_is_damaged(hub):
    real = hub.offer(*FILE)
    path = fetched(hub)
    assert path == fetched(hub) and len(hub.sent) == 1
    os.truncate(path, 1000)
    assert fetched(hub).read_bytes() == real.read_bytes() and len(hub.sent) == 2
