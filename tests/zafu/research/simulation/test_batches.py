import json
import os

import pytest

from agents.simulation.profiles import profile_from
from backend.problems import Problem
from backend.simulations.tables import Batch
from worker import simulating
from zafu.research.simulation import batches
from zafu.research.simulation.profile_files import texts_in

PLAIN = "Age: 40\nConcerns: She can't sleep.\nGoals: She wants a rest.\n"
SAVED = {
    "windows.txt": PLAIN.replace("\n", "\r\n").replace("'", "’").encode("cp1252"),
    "notepad.TXT": PLAIN.encode("utf-16"),
    "profile.yaml": b"\xef\xbb\xbfage: 40\nconcerns:\n- She can't sleep.\ngoals: She wants a rest.",
    "all.json": b'[{"age": 40, "concerns": ["She can\'t sleep."], "goals": "She wants a rest."}]',
}


@pytest.mark.parametrize("name", SAVED)
def test_a_profile_reads_the_same_however_it_was_saved(tmp_path, name):
    (path := tmp_path / name).write_bytes(SAVED[name])
    assert list(map(profile_from, texts_in(path))) == [profile_from(PLAIN)]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b" \n", "empty"),
        ("a.pdf", b"%PDF", "not read"),
        ("a.json", b'{"age": ', "not valid JSON.*line 1"),
        ("a.yaml", b"client:\n  age: 4", "each heading"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, name, content, cause):
    (path := tmp_path / name).write_bytes(content)
    with pytest.raises(batches.BadProfile, match=f"{name}.*{cause}"):
        batches.request(None, [str(path)], None)


def test_a_pipe_is_not_replaced_by_a_file(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(Problem, match="must be a file"):
        batches.request(None, [], pipe)


def test_the_same_command_goes_on_after_an_interruption(zafu, tmp_path, monkeypatch, capsys):
    out, whole = tmp_path / "out.jsonl", tmp_path / "whole.jsonl"
    asked, next_round = batches.request(None, ["carer"], out, turns=4), simulating.next_round

    def interrupted(shop, writer, batch):
        if batch.turns_written == 3:
            raise KeyboardInterrupt
        return next_round(shop, writer, batch)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(simulating, "next_round", interrupted)
        batches.run(zafu.runtime, asked, out, as_json=False)
    assert not out.exists() and zafu.jobs() == []

    assert batches.run(zafu.runtime, asked, out, as_json=False) == 0
    printed = capsys.readouterr()
    assert "Going on from turn 3 of 4" in printed.err and "AnnoMI" in printed.out
    batches.run(zafu.runtime, asked, whole, as_json=True)
    assert json.loads(capsys.readouterr().out)["client"]["turns"] == 2
    assert out.read_bytes() == whole.read_bytes() and zafu.rows(Batch) == []
