import subprocess
import sys
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from agents.recall import Entry, features, search

NOW = datetime(2026, 3, 18, 12, tzinfo=UTC)
TEXTS = (
    "My sister is getting married in Lisbon",
    "The deadline for the audit is crushing me",
    "I walk the dog along the canal",
    "I lie awake for hours",
)


@pytest.fixture
def encoder(loaded):
    return loaded.load_encoder()


@pytest.fixture
def entry(encoder):
    def entry(text, id_=None, at=NOW, **rest):
        return Entry(id_ or text, text, features(encoder, [text])[0], at, **rest)

    return entry


@pytest.fixture
def ids(encoder):
    def ids(query, entries, **options):
        found = search(encoder, query, entries, len(entries), **{"now": NOW} | options)
        return [each.entry.id for each in found]

    return ids


def test_a_memory_is_found_by_meaning_with_its_plain_cosine(encoder, entry):
    found = search(encoder, "insomnia", [entry(text) for text in TEXTS], 2)
    query, text = encoder.embed(["insomnia", TEXTS[3]])
    assert len(found) == 2
    assert found[0].entry.text == TEXTS[3]
    assert found[0].similarity == pytest.approx(query @ text, abs=0.005)


def test_a_word_is_matched_beyond_where_the_encoder_stops_reading(entry, ids):
    filler = "and so on " * 90
    entries = [entry(filler + "parcels", "no"), entry(filler + "kayaks", "yes")]
    assert ids("kayaking", entries)[0] == "yes"


def test_features_depend_on_their_own_text_alone(encoder):
    assert features(encoder, TEXTS) == [features(encoder, [text])[0] for text in TEXTS]


def test_an_answer_is_found_through_its_question_until_that_is_deleted(entry, ids):
    other, question, answer = (
        entry("It went badly", "other", thread="b"),
        entry("How was the driving test?", "question", thread="a"),
        entry("It went badly", "answer", thread="a"),
    )
    assert ids("driving test", [question, other, answer])[-1] == "other"
    assert ids("driving test", [other, answer]) == ["other", "answer"]


def test_entries_with_no_thread_lend_each_other_nothing(encoder, entry):
    entries = [entry("Fine", "far"), entry(TEXTS[2]), entry(TEXTS[0]), entry("Fine", "near")]
    scores = {each.entry.id: each.score for each in search(encoder, "Lisbon", entries, 4)}
    assert scores["far"] == scores["near"]


def test_a_named_speaker_is_preferred_to_one_who_says_the_name(entry, ids):
    entries = [
        entry("Ana, my job is in nursing", "Ben's", speaker="Ben"),
        entry("My job is in teaching", "Ana's", speaker="Ana"),
    ]
    assert ids("What is Ana's job?", entries)[0] == "Ana's"


def test_yesterday_is_the_users_own(encoder, entry):
    late = datetime(2026, 3, 18, 3, tzinfo=UTC)
    entries = [entry("Tired", "18th"), entry("Tired", "17th", at=late)]
    local = NOW.astimezone(ZoneInfo("America/Chicago"))
    found = search(encoder, "how was I yesterday", entries, 2, now=local)
    assert [(each.entry.id, each.in_period) for each in found] == [("17th", True), ("18th", False)]


def test_context_steers_a_vague_query_and_not_a_clear_one(entry, ids):
    entries = [entry(text) for text in TEXTS]
    assert ids("what about it?", entries, context="the wedding")[0] == TEXTS[0]
    assert ids("stress about work deadlines", entries, context="the wedding")[0] == TEXTS[1]


def test_recency_and_feedback_only_break_ties(entry, ids):
    old = entry(TEXTS[3], "old", at=NOW - timedelta(900), feedback=-1)
    assert ids("sleep", [old, replace(old, id="new", at=NOW)])[0] == "new"
    assert ids("sleep", [old, replace(old, id="liked", feedback=1)])[0] == "liked"
    assert ids("sleep", [entry(TEXTS[2], feedback=1), old])[0] == "old"


@pytest.mark.parametrize("stale", [b"", b"\x00" * 390, b"\x01short"])
def test_features_in_another_format_are_made_again(entry, ids, stale):
    assert ids("insomnia", [entry(TEXTS[0]), Entry("it", TEXTS[3], stale, None)])[0] == "it"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("text", ["the", "?!", "\ud83d", "眠れない", "on 31 February 2026"])
def test_any_text_can_be_stored_and_asked(entry, ids, text):
    assert ids(text, [entry(text, "only", at=None)], now=None, context=text) == ["only"]


def test_nothing_is_found_among_nothing_or_for_nothing(encoder, entry):
    assert search(encoder, "sleep", [], 3) == search(encoder, " ", [entry("")], 3) == []


def test_an_entry_does_not_print_its_words(entry):
    assert "Lisbon" not in repr(entry(TEXTS[0], "id"))


def test_the_api_can_import_search_and_notes_without_the_heavy_libraries():
    code = (
        "import sys, agents.recall, agents.knowledge.notes;"
        "assert not {'chromadb', 'crewai', 'litellm'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
