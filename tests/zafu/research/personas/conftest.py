import pytest

from backend.runtime import Runtime
from backend.settings import Settings
from zafu.research.personas.people import read_personas
from zafu.research.personas.running import evaluate


@pytest.fixture(scope="session")
def _evaluated(tmp_path_factory, cache_dir):
    folders = {"data_dir": tmp_path_factory.mktemp("operator"), "cache_dir": cache_dir}
    live = Runtime(Settings(_env_file=None, model="none", **folders), publishes=False)
    two = [each for each in read_personas("usual") if each.id in ("marta", "kenji")]
    yield evaluate(live, two, 10, with_chat=True)
    live.engine.dispose()


@pytest.fixture
def evaluation(_evaluated):
    """Marta and Kenji, who both want to sleep, with no model."""
    return _evaluated.model_copy(deep=True)
