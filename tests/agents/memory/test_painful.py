import pytest

from agents.memory.facts import is_painful
from tests.agents.memory.scoring import score


class BrokenEncoder:
    def embed_library(self, texts):
        raise RuntimeError("the allotment")


def test_painful_subjects_are_told_from_everyday_troubles(loaded):
    scored = score("painful_tuning", loaded.load_encoder())
    assert (scored.missed, scored.false) == ([], [])


@pytest.mark.parametrize("text", ["Dad passed last year", "i was su1c1dal", "мама умерла"])
def test_plain_disguised_and_unreadable_words_need_no_encoder(text):
    assert is_painful(text, None)


def test_meaning_finds_what_no_word_gives_away_among_other_news(loaded):
    text = "The train was late. I made soup. He gets rough when he's had a few. Work is fine."
    assert not is_painful(text, None)
    assert is_painful(text, loaded.load_encoder())


def test_a_broken_encoder_makes_everything_painful_and_logs_no_words(caplog):
    assert is_painful("I love the allotment", BrokenEncoder())
    assert "allotment" not in caplog.text


def test_an_empty_text_is_not_painful(loaded):
    assert not is_painful(" ", loaded.load_encoder())
