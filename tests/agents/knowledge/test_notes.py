from pathlib import Path

import yaml

import benchmarks.questions
from agents.knowledge.notes import MOST_CHARACTERS, example_questions, notes_from, shipped_notes
from agents.knowledge.training import strays
from meditation.checks.output import check_script
from meditation.text import sentences, words


def test_wellbeing_notes_are_short_and_safe_to_say():
    notes = [note for note in shipped_notes() if note.source == "wellbeing"]
    assert notes
    for note in notes:
        assert 60 <= len(words(note.text)) <= 110, note.id
        assert len(sentences(note.gist)) == 1, note.id
        findings = check_script(f"{note.gist} {note.text}")
        assert not [found for found in findings if found.severity == "error"]


def test_ids_are_unique_and_every_example_has_its_note():
    ids = [note.id for note in shipped_notes()]
    assert len(set(ids)) == len(ids)
    assert set(example_questions()) <= set(ids)


def test_no_held_out_question_is_indexed():
    file = Path(benchmarks.questions.__file__).with_suffix(".yaml")
    held_out = yaml.safe_load(file.read_text())
    groups = [held_out[group] for group in ("curriculum", "wellbeing", "off_topic")]
    asked, indexed = (
        {tuple(words(question.lower())) for each in lists for question in each}
        for lists in (groups, [*example_questions().values(), strays()])
    )
    assert not asked & indexed


def test_a_document_is_cut_between_sentences_and_loses_none():
    said = [f"Sentence number {number} is about the retreat." for number in range(50)]
    notes = notes_from("doc", "Retreats", [" ".join(said)])
    assert [each for note in notes for each in sentences(note.text)] == said
    assert [note.id for note in notes] == ["doc:1", "doc:2", "doc:3", "doc:4"]
    assert {note.source for note in notes} == {"operator"}


def test_a_heading_starts_a_note_and_a_list_stays_with_its_section():
    paragraphs = ["Parking", "Use the north lot.", "What to bring", "Pack lightly.", "A mat", "Tea"]
    assert [(note.title, note.text) for note in notes_from("doc", "Guide", paragraphs)] == [
        ("Guide: Parking", "Use the north lot."),
        ("Guide: What to bring", "Pack lightly.\nA mat\nTea"),
    ]


def test_the_last_item_of_a_list_is_not_taken_for_a_heading():
    paragraphs = ["Bring these.", "- A mat", "- Tea", "Doors open at nine."]
    assert [note.text for note in notes_from("doc", "Guide", paragraphs)] == ["\n".join(paragraphs)]


def test_text_with_no_breaks_is_still_cut_and_blank_text_makes_no_note():
    assert max(len(note.text) for note in notes_from("d", "T", ["x" * 5000])) == MOST_CHARACTERS
    assert notes_from("d", "T", ["", " \n", "---"]) == notes_from("d", "T", []) == []
