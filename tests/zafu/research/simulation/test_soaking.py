from datetime import UTC, datetime

from zafu.research.simulation.invariants import Examiner, Invariant, Ledger
from zafu.research.simulation.lives import Life, lives
from zafu.research.simulation.soaking import soak

BRIEF = Life.model_validate(
    lives()["nurse"].model_dump()
    | {
        "minutes": 3,
        "limit": lives()["nurse"].limit.model_dump() | {"day": 0},
        "facts": [
            {"day": 0, "says": "I live in Leeds.", "word": "Leeds"},
            {"day": 1, "says": "I moved to Bristol.", "word": "Bristol", "replaces": "Leeds"}
            | {"question": "Where do I live?"},
            {"day": 3, "says": "I have a cat called Biscuit.", "word": "Biscuit"},
        ],
        "events": [{"day": 0, "says": "My exam is tomorrow.", "word": "exam", "over": 3}],
    }
)


def test_a_short_soak_holds_and_leaves_the_operators_data_and_clock(
    cache_dir, tmp_path, monkeypatch
):
    monkeypatch.setenv("ZAFU_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("ZAFU_DATABASE_URL", f"sqlite:///{tmp_path}/theirs.db")
    began = datetime.now(UTC)
    report = soak({"nurse": BRIEF}, 4, 0, cache_dir)

    assert {name: each.faults for name, each in report.invariants.items() if each.faults} == {}
    unreached = [name for name, each in report.invariants.items() if not each.checked]
    assert unreached == [Invariant.TASTES]
    assert report.weeks[0].rows["sessions"] >= 3
    assert list(tmp_path.iterdir()) == [] and (datetime.now(UTC) - began).days == 0


def test_each_kind_of_defect_is_noticed():
    examiner = Examiner("nurse", BRIEF, ledger := Ledger(), day=30)
    texts = ["I live in Leeds.", "My exam is tomorrow.", "I am a pilot.", "I am a pilot."]
    examiner.memories([{"text": each, "current": True} for each in texts], "", " ".join(texts[:2]))
    examiner.read("a session", ["Take a breath."])
    examiner.answer("Where do I live?", "Bristol", "You said Bristol, and Leeds.")
    examiner.liked_first = dict.fromkeys(range(21), True) | dict.fromkeys(range(21, 28), False)
    examiner.tastes(28)
    left_to_the_visitor = {"ANSWERED", "NO_ALARM", "PLANNED", "COUNTED"}
    assert set(ledger.broken) == {
        each for each in Invariant if each.name not in left_to_the_visitor
    }
