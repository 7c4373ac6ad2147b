import json

import pytest
from typer.testing import CliRunner

from zafu.cli import app


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ZAFU_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("ZAFU_CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "good.txt").write_text("Calm\n\nSit down. [pause 20s] [ring bell]")
    (tmp_path / "unsafe.md").write_text("Stop taking your medication.")
    return lambda *arguments: CliRunner().invoke(app, ["library", "check", *arguments])


def test_a_script_with_only_warnings_passes_and_nothing_is_stored(check, tmp_path):
    result = check("good.txt", "--json")
    assert result.exit_code == 0
    assert json.loads(result.stdout) == [
        {
            "file": "good.txt",
            "error": None,
            "passages": [{"text": "Sit down.", "pause_seconds": 20}],
            "findings": [
                {"rule": "unknown-direction", "severity": "warning", "text": "[ring bell]"}
            ],
        }
    ]
    assert {path.name for path in tmp_path.iterdir()} == {"good.txt", "unsafe.md"}


def test_an_unsafe_script_is_read_and_fails(check):
    result = check("unsafe.md", "--json")
    [report] = json.loads(result.stdout)
    assert (result.exit_code, report["error"]) == (1, None)
    assert report["findings"][0]["severity"] == "error"


def test_a_bad_file_does_not_stop_the_others(check):
    result = check("missing.txt", ".", "good.txt", "--json")
    missing, folder, good = json.loads(result.stdout)
    assert result.exit_code == 1
    assert "does not exist" in missing["error"]
    assert "cannot be opened" in folder["error"]
    assert good["passages"]


def test_the_plain_report_gives_each_file_and_its_findings(check):
    printed = check("good.txt", "unsafe.md", "missing.txt").stdout
    assert "good.txt: ok\n  title: Calm\n  passages: 1, words: 2, pauses: 20 s" in printed
    assert "error medicine: Stop taking your medication." in printed
    assert "missing.txt: not read" in printed


def test_a_folder_is_imported_and_its_export_imports_as_the_same_library(tmp_path, cache_dir):
    def run(data, *arguments):
        env = {"ZAFU_DATA_DIR": str(tmp_path / data), "ZAFU_CACHE_DIR": str(cache_dir)}
        return CliRunner().invoke(app, ["library", *map(str, arguments)], env=env)

    def contents(folder):
        return {file.name: file.read_text() for file in folder.iterdir()}

    own, first, second = (tmp_path / name for name in ("own", "first", "second"))
    own.mkdir()
    (own / "evening.md").write_text("# Evening\n\nSit down. (pause) Listen.")
    (own / "~$evening.docx").write_bytes(b"\0")
    result = run("here", "import", own, tmp_path / "missing.txt")
    assert result.exit_code == 1
    assert [line.partition(": ")[2] for line in result.stdout.splitlines()] == [
        "evening version 1: in the queue, 0 errors, 0 warnings",
        "not read: the file does not exist",
    ]
    assert run("here", "export", first).exit_code == 0
    assert run("here", "export", own).exit_code == 2
    imported = json.loads(run("there", "import", first, "--json").stdout)
    assert [each["template"] for each in imported if not each["unchanged"]] == ["evening"]
    run("there", "export", second)
    assert contents(first) == contents(second)
