import pytest
from typer.testing import CliRunner

from zafu.cli import app


@pytest.fixture
def run(tmp_path, cache_dir, monkeypatch):
    """A command, with the settings of an install that `start` made, or else with these."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("backend.logs.configure_logging", lambda _: None)

    def run(*arguments, on=None, fails=False, **settings):
        if on:
            theirs = on.runtime.settings.model_dump(include={"data_dir", "database_url"})
            settings = theirs | settings
        settings = {"cache_dir": cache_dir, "model": "none"} | settings
        env = {f"ZAFU_{name.upper()}": str(value) for name, value in settings.items() if value}
        result = CliRunner().invoke(app, list(map(str, arguments)), env=env, catch_exceptions=False)
        assert result.exit_code == fails, result.output
        return result.output

    return run
