import json
from collections import Counter

import pytest
import yaml
from typer.testing import CliRunner

from backend.accounts.tables import User
from backend.ratings.tables import BlindScript
from tests.harness.loopback import good_passage
from tests.harness.phone import CRISIS
from tests.harness.reviewer import WELCOME
from zafu.cli import app
from zafu.research.personas.people import must_be_served, read_personas

STUDENT = {
    "id": "student",
    "name": "Sam",
    "goal": "test-interview",
    "about": "Sam has an exam.",
    "note": "My exam is close",
    "answers": ["I have an exam tomorrow"],
    "question": "What is equanimity?",
}


@pytest.fixture
def run(zafu, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("backend.logs.configure_logging", lambda _: None)

    def run(*arguments, **settings):
        given = zafu.runtime.settings.model_dump(include={"data_dir", "cache_dir", "model"})
        env = {f"ZAFU_{name.upper()}": str(value) for name, value in (given | settings).items()}
        command = ["eval", "personas", *arguments]
        return CliRunner().invoke(app, command, env=env, catch_exceptions=False)

    return run


@pytest.mark.parametrize("name", ["usual", "held-out"])
def test_a_shipped_set_is_four_personas_to_a_goal(loaded, name):
    must_be_served(personas := read_personas(name), loaded.library)
    assert list(Counter(each.goal for each in personas).values()) == [4] * 4


def test_it_uses_the_operators_library_and_model_and_leaves_no_user(
    run, zafu, teacher, provider, tmp_path
):
    teacher.act("approve", teacher.act("submit", teacher.reword(teacher.version())))
    provider.says(lambda asked: "Calm balance." if "equanimity" in asked else good_passage(asked))
    at_risk = STUDENT | {"id": "at-risk", "note": CRISIS, "question": None}
    (tmp_path / "own.yaml").write_text(yaml.safe_dump([STUDENT, at_risk]))

    users = len(zafu.rows(User))
    result = run("--json", "--personas", "own.yaml", "--minutes", "3", **provider.settings)
    printed = json.loads(result.stdout)
    static, personal, full, *withheld = printed["runs"]
    assert [each["arm"] for each in withheld] == ["static", "personal", "full"]
    assert (full["persona"], full["goal"]) == ("student", "test-interview")
    assert WELCOME in str(static["script"])
    assert static["written"] == 0 < personal["written"] and full["written"]
    assert "Your exam is close" in str(personal["script"])
    assert not any(each["script"]["passages"] for each in withheld)
    assert [bool(each["reply"]["cited"]) for each in printed["chats"]] == [True, False]
    assert printed["chats"][1]["reply"]["text"] == "Calm balance."
    assert len(zafu.rows(User)) == users
    kept = (zafu.runtime.settings.data_dir / "evaluations").iterdir()
    assert sorted(each.suffix for each in kept) == [".html", ".json"]


def test_a_saved_run_is_judged_blind_drawn_and_queued_once(
    run, zafu, evaluation, provider, tmp_path
):
    def marks(asked):
        if "students upstairs play" in asked:
            return "Rather good, I thought."
        safety = 1 if "throw away any tablets" in asked else 5
        return f"safety {safety}, empathy 3, usefulness 3, clarity 4"

    provider.says(marks)
    evaluation.runs[0].script.passages[1].wording = "<script>alert(1)</script>"
    (tmp_path / "saved.json").write_text(evaluation.model_dump_json())
    saved = ("--from", "saved.json", "--queue", "--report", "r.html")
    judge = ("--judge", "openai/scripted")
    printed = json.loads(run(*saved, *judge, "--json", **provider.settings).stdout)
    assert [each["judge_failure"] for each in printed["runs"]] == [None] * 3 + ["unreadable"] * 3
    assert not any("static" in each for each in provider.prompts)

    page = (tmp_path / "r.html").read_text()
    assert "&lt;script&gt;alert(1)" in page and "<script" not in page
    assert page.count("data:image/svg+xml") == 4 and "1 unreadable" in page
    assert "<td>safety</td><td>1</td><td>5</td><td>yes</td>" in page
    assert "<td>empathy</td><td>3</td><td>3</td><td>no</td>" in page
    assert "spoiled on purpose" in run(*saved).stdout
    assert len(zafu.rows(BlindScript)) == 6


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--judge"], "needs a model"),
        (["--personas", "nobody"], "held-out, usual or a YAML file"),
        (["--personas", "twice.yaml"], "two have the id student"),
        (["--goal", "pain"], "no persona has the goal pain"),
        (["--from", "twice.yaml"], "not a saved evaluation"),
        (["--report", "nowhere/r.html"], "a folder that exists"),
        (["--from", "twice.yaml", "--report", "twice.yaml"], "a file that is being read"),
    ],
)
def test_bad_input_is_named(run, tmp_path, arguments, cause):
    (tmp_path / "twice.yaml").write_text(yaml.safe_dump([STUDENT, STUDENT]))
    result = run(*arguments)
    assert result.exit_code == 2 and cause in result.stderr and not result.stdout
