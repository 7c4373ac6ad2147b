from base64 import b64encode
from contextlib import contextmanager
from inspect import unwrap

import pytest
from _pytest.nodeid import coerce_node_id
from schemathesis.pytest.plugin import SchemathesisFunction

from tests import conftest
from tests.contract.owner import SETTINGS, Owner, photo
from tests.harness.loopback import Service, serving


def pytest_itemcollected(item):
    """Pytest gives all of Schemathesis's operations one id, and xdist would then run only one."""
    if not item.nodeid.endswith(item.name) and isinstance(item, SchemathesisFunction):
        item._id = coerce_node_id(f"{item.nodeid.partition('::')[0]}::{item.name}")


@pytest.fixture(scope="module")
def kept_owner(tmp_path_factory, cache_dir, loaded, router):
    """One for a whole file, since it takes seconds to make and a moment to restore."""
    starting = contextmanager(unwrap(conftest.start))
    drawn = {"created": 1, "data": [{"b64_json": b64encode(photo()).decode()}]}
    with (
        starting(
            tmp_path_factory.mktemp("owner"), cache_dir, loaded, router, lambda _: {}
        ) as start,
        serving(Service()) as painter,
    ):
        painter.answer = lambda _request: (200, drawn)
        model = {"image_model_url": f"{painter.url}/v1", "image_model_key": "key-1"}
        yield Owner(start(image_model="openai/painter", **model, **SETTINGS))


@pytest.fixture
def owner(kept_owner):
    kept_owner.restore()
    return kept_owner
