import pytest

from zafu.research.dataset import writing
from zafu.research.dataset.rows import Answer, Request, Row

PROMPT = [{"role": role, "content": role} for role in ("system", "user", "assistant", "user")]
GOOD, BAD = ([{"role": "assistant", "content": text}] for text in ("Good.", "Bad."))


def row(rejected=None):
    chosen, request = Answer("Good.", "staff", "edit"), Request("user", list)
    return Row("alignment", "edits", "here", "a", "b", "staff", request, chosen, rejected)


def write(out, split="train"):
    with writing.replacing_folder(out) as folder:
        writing.append(folder, split, row(), PROMPT)
        return writing.write_manifest(folder, {})


def test_each_format_has_its_own_keys_and_no_others():
    pair = row(Answer("Bad.", "model-written", "draft"))
    assert writing.as_trl(row(), PROMPT) == {"prompt": PROMPT, "completion": GOOD}
    assert writing.as_trl(pair, PROMPT) == {"prompt": PROMPT, "chosen": GOOD, "rejected": BAD}
    unlearned = [*PROMPT[:2], PROMPT[2] | {"weight": 0}, PROMPT[3]]
    assert writing.as_openai(row(), PROMPT) == {"messages": unlearned + GOOD}
    assert writing.as_openai(pair, PROMPT) == {
        "input": {"messages": PROMPT},
        "preferred_output": GOOD,
        "non_preferred_output": BAD,
    }


def test_an_export_is_private_and_replaces_an_earlier_one_whole(tmp_path):
    write(out := tmp_path / "out")
    (out / ".DS_Store").touch()
    files = write(out, "test")["files"]
    assert files == [f"{form}/alignment/sft.test.jsonl" for form in ("openai", "provenance", "trl")]
    assert not list(out.rglob("*.train.jsonl")) and list(tmp_path.iterdir()) == [out]
    assert out.stat().st_mode & 0o777 == 0o700


def test_a_failure_leaves_the_earlier_export_and_nothing_else(tmp_path):
    write(out := tmp_path / "out")
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(KeyboardInterrupt), writing.replacing_folder(out) as folder:
        writing.append(folder, "test", row(), PROMPT)
        raise KeyboardInterrupt
    assert sorted(tmp_path.rglob("*")) == before


@pytest.mark.parametrize(
    ("name", "after_an_export"), [("notes.txt", False), ("manifest.json", False), ("trl/x", True)]
)
def test_a_folder_with_anything_else_in_it_is_left_alone(tmp_path, name, after_an_export):
    if after_an_export:
        write(tmp_path)
    (tmp_path / name).write_text("[1]")
    with pytest.raises(writing.NotOurs):
        write(tmp_path)
    assert (tmp_path / name).read_text() == "[1]"
