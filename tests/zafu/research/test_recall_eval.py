import json

import pytest

from zafu.research.recall_eval import BadFile, run

WHEN = "1:56 pm on 8 May, 2023"
ENTRIES = [
    {"id": "a", "session": "1", "when": WHEN, "speaker": "Ana", "text": "I adopted a kitten"},
    {"id": 7, "session": "2", "when": "2023-07-01", "speaker": "Ana", "text": "I ran a marathon"},
]


def case(*questions, entries=ENTRIES):
    return json.dumps([{"entries": entries, "questions": questions}])


@pytest.fixture
def evaluate(tmp_path, capsys, loaded):
    def evaluate(content, out="out.json"):
        file = tmp_path / "in.json"
        if content is not None:
            file.write_bytes(content if isinstance(content, bytes) else content.encode())
        run(file, tmp_path / out, loaded.load_encoder())
        return " ".join(capsys.readouterr().out.split()), json.loads((tmp_path / out).read_text())

    return evaluate


def test_the_score_is_the_share_of_evidence_found(evaluate):
    printed, predictions = evaluate(
        case(
            {"question": "What pet has Ana?", "evidence": ["a", "missing"]},
            {"question": "What happened in July 2023?", "evidence": [7]},
        )
    )
    assert predictions == [[["a", 7], [7, "a"]]]
    assert "all recall@10 0.750 (n=2)" in printed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_predictions_are_ten_ids_and_need_no_answers_or_dates(evaluate, encoding):
    entries = [{"id": str(number), "text": "Café", "when": "once"} for number in range(11)]
    printed, predictions = evaluate(case({"question": "Where?"}, entries=entries).encode(encoding))
    assert len(predictions[0][0]) == 10
    assert "no scores" in printed
    assert "without a date: 11" in printed


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (None, "cannot read"),
        ("", "is empty"),
        (b"[\xff]", "not UTF-8"),
        ("[\n{", "line 2: not valid JSON"),
        ("[1]", "case 1: `entries` and `questions`"),
        (case(entries=[{"id": "a"}]), "entry 1: it needs"),
        (case(entries=ENTRIES * 2), "entry 3: the id 'a' is used twice"),
        (case({"question": 3}), "question 1: it needs"),
        (case({"question": "Why?", "evidence": "a"}), "`evidence` must be a list"),
    ],
)
def test_a_bad_file_is_refused_with_the_place_and_the_fix(evaluate, content, complaint):
    with pytest.raises(BadFile, match=complaint):
        evaluate(content)


@pytest.mark.parametrize(
    ("out", "complaint"), [("in.json", "overwrite"), ("no/out.json", "no folder"), (".", "folder")]
)
def test_a_bad_destination_is_refused(evaluate, out, complaint):
    with pytest.raises(BadFile, match=complaint):
        evaluate(case(), out)
