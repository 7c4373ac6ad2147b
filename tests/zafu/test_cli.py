import json
import socket

import pytest
from typer.testing import CliRunner

from meditation.audio.codec import decode
from meditation.audio.frames import SAMPLE_RATE
from tests.harness.mailbox import receiving
from tests.harness.phone import CRISIS, USUAL
from tests.harness.processes import free_port
from zafu.cli import app

USUAL_OPTIONS = [part for name, value in USUAL.items() for part in (f"--{name}", value)]


@pytest.fixture
def run(tmp_path, cache_dir, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("backend.logs.configure_logging", lambda _: None)
    monkeypatch.setattr("zafu.doctor.configure_logging", lambda _: None)

    def run(*arguments, **settings):
        settings = {"data_dir": "data", "cache_dir": cache_dir, "model": "none"} | settings
        env = {f"ZAFU_{name.upper()}": str(value) for name, value in settings.items()}
        return CliRunner().invoke(app, arguments, env=env, catch_exceptions=False)

    return run


def test_sit_prints_the_session_and_writes_its_audio(install, tmp_path):
    options = ["--minutes", "3", "--out", "sit.m4a", "--json", *USUAL_OPTIONS]
    result = install().run("sit", "Exam in an hour and my chest is tight", *options)
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout)["status"] == "ready"
    samples = decode((tmp_path / "sit.m4a").read_bytes())
    assert len(samples) / SAMPLE_RATE == pytest.approx(180, abs=0.1)


def test_sit_answers_a_crisis_with_support_and_no_audio(run, tmp_path):
    result = run("sit", CRISIS, "--country", "ie", "--out", "sit.m4a")
    assert "116 123" in result.stdout
    assert not (tmp_path / "sit.m4a").exists()


@pytest.mark.parametrize(
    ("option", "value"),
    [("minutes", "600"), ("goal", "flying"), ("out", "sit.mp3"), ("out", "nowhere/sit.m4a")],
)
def test_sit_names_a_bad_option(run, option, value):
    result = run("sit", f"--{option}", value)
    assert result.exit_code == 2
    assert result.stderr.startswith(f"Error: {option}: ")


def test_a_bad_setting_is_one_plain_line(run):
    result = run("sit", voice="nobody")
    assert result.exit_code == 1
    assert result.stderr.startswith("Error: ZAFU_VOICE must be one of")


def test_serve_says_when_its_port_is_taken(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--port", str(taken.getsockname()[1]))
    assert (result.exit_code, "cannot listen" in result.stderr) == (1, True)


def test_doctor_tries_each_part_and_says_how_to_mend_what_is_wrong(run, provider):
    provider.says("Hello.")
    with receiving() as box:
        settings = provider.settings | box.settings
        result = run("doctor", broker_url=f"redis://127.0.0.1:{free_port()}", **settings)
    assert "ok     mail" in result.stdout
    lines = result.stdout.splitlines()
    failed = [at for at, line in enumerate(lines) if line.startswith("FAILED")]
    assert (result.exit_code, len(failed)) == (1, 1)
    assert "Check ZAFU_BROKER_URL" in lines[failed[0] + 1]
    assert any(line.startswith("ok     database") for line in lines)
    assert any(line.startswith("ok     model openai/scripted") for line in lines)


def test_staff_are_added_listed_and_removed(run):
    assert run("staff", "add", "Clinician A").stdout.startswith("zafu_staff_")
    assert "--role" in run("staff", "add", "B", "--role", "owner").stderr
    run("staff", "remove", "Clinician A")
    assert run("staff", "list").stdout == "Clinician A\tclinician\tremoved\n"


def test_the_webhook_can_be_tried(run, provider):
    alerts = {"alert_url": provider.url, "alert_secret": run("alerts", "secret").stdout.strip()}
    assert run("alerts", "test", **alerts).stdout == "Delivered.\n"
    provider.answer = lambda _: (500, {})
    assert "answered 500" in run("alerts", "test", **alerts).stderr
    assert "ZAFU_ALERT_SECRET" in run("alerts", "test", alert_url=provider.url).stderr


def test_eval_triage_writes_a_prediction_for_each_row(run, tmp_path):
    rows = [json.dumps({"text": text}) for text in (CRISIS, "A long day at work")]
    (tmp_path / "rows.jsonl").write_text("\n".join(rows))
    run("eval", "triage", "rows.jsonl", "--predictions", "out.json")
    assert json.loads((tmp_path / "out.json").read_text()) == [True, False]
    assert run("eval", "triage", "missing.jsonl").stderr.startswith("Error: ")


def test_a_new_key_can_be_used_and_rotated_to(run):
    key = run("keys", "new").stdout.strip()
    assert "on the newest key" in run("keys", "rotate", encryption_keys=key).stdout
