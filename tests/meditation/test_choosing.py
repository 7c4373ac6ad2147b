from meditation.choosing import Listener
from meditation.template import Passage, Wording

SOUND, FEET = Wording(text="Notice a sound."), Wording(text="Feel your feet.")
BREATH = Wording(text="Rest a moment. [pause 3s] Follow the breath.")
EXAM = Wording(text="The exam can wait.", situation="I have an exam")
CUE = Passage(id="cue", role="cue", wordings=(SOUND, FEET, BREATH, EXAM))


def test_the_wording_heard_least_recently_comes_first():
    assert Listener(heard=[FEET.key, BREATH.key, SOUND.key]).rank(CUE) == [FEET, BREATH, SOUND]


def test_a_wording_for_a_situation_is_played_only_to_someone_in_it():
    assert EXAM not in Listener(closeness={EXAM.key: 0.1}).rank(CUE)
    assert Listener(closeness={EXAM.key: 0.6}).rank(CUE)[0] == EXAM


def test_a_wording_used_in_this_session_comes_last_however_well_it_fits():
    assert Listener(closeness={EXAM.key: 0.9}).rank(CUE, used=[EXAM.key])[-1] == EXAM


def test_a_caution_rules_a_wording_out():
    assert Listener(cautions=frozenset({"breath"})).rank(CUE) == [SOUND, FEET]


def test_a_loose_likeness_gets_a_general_wording():
    assert Listener(closeness={EXAM.key: 0.4}).rank(CUE) == [SOUND, FEET, BREATH]


def test_a_passage_is_left_whole_while_any_general_wording_is_allowed():
    assert Listener(cautions=frozenset({"breath", "feet"})).mended(CUE) is CUE


def test_as_a_last_resort_a_wording_loses_the_sentences_that_are_ruled_out():
    listener = Listener(cautions=frozenset({"breath", "feet"}))
    text = "Sit. [pause 2.5s] Feel your feet. Rest. [pause 3s] Follow the breath."
    mended = listener.mended(Passage(id="cue", role="cue", wordings=(FEET, text)))
    assert [wording.text for wording in listener.rank(mended)] == ["Sit. [pause 2.5s] Rest."]
    assert listener.mended(Passage(id="cue", role="cue", wordings=(FEET,))) is None
