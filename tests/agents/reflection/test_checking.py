import pytest

from agents.reflection.checking import Sentences


@pytest.mark.parametrize("size", [1, 3, 1000])
def test_a_stream_gives_the_same_sentences_however_it_is_cut(size):
    text = (
        '<think>Hm. Be kind.</think>Zafu: "You saw Dr. Lee for 2.5 hours. That is long! What then'
    )
    stream = Sentences()
    found = [s for at in range(0, len(text), size) for s in stream.take(text[at : at + size])]
    assert found == ["You saw Dr. Lee for 2.5 hours.", "That is long!"]
    assert list(stream.take("", last=True)) == ["What then"]
