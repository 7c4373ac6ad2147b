import pytest

import templates
from meditation.library import starter_library
from meditation.scripts.reader import read_script
from meditation.scripts.script import ScriptPassage, Unreadable

SLEEP = (templates.FOLDER / "goals" / "sleep.yaml").read_text(encoding="utf-8")


def with_theme(wording):
    theme = f"passages:\n  - {{id: added, role: theme, wordings: ['{wording}']}}\n"
    return SLEEP.replace("passages:\n", theme).encode()


@pytest.mark.parametrize("path", ["goals/sleep.yaml", "techniques/rest.yaml"])
def test_a_shipped_template_is_read_unchanged(path):
    script = read_script(path, (templates.FOLDER / path).read_bytes())
    assert script.template in starter_library().templates()
    assert not script.has_errors


def test_a_wording_may_use_any_form_of_pause_and_is_checked():
    script = read_script("a.yml", with_theme("Rest. (PAUSE 20 seconds) This will cure insomnia."))
    assert script.passages[0] == ScriptPassage("Rest.", 20)
    assert script.template.passages[0].wordings[0].text.startswith("Rest. [pause 20s] This")
    assert "promise" in {found.rule for found in script.findings}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id: a\nname: b: c\n", "line 2: not valid YAML"),
        ("id: 2024-13-45", "not valid YAML"),
        ("- a\n- b\n", "not a template"),
        ("a: &a [b]\nc: [*a, *a]\n", "line 2: YAML aliases"),
        ("[" * 500, "nested too deeply"),
        (SLEEP.replace("name: Sleep\n", ""), "name: Field required"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_template_is_refused_with_the_place(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read_script("a.yaml", text.encode())
