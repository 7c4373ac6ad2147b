from hypothesis import given, settings
from hypothesis import strategies as st

from meditation.audio.frames import frames_in, seconds_in
from meditation.fixed import fewest_minutes, lay_out_script, passages_from, written_minutes
from meditation.pace import Pace, seconds_to_say
from meditation.scripts.script import ScriptPassage
from meditation.template import FixedScript
from meditation.text import spoken


def script_of(read):
    return FixedScript(id="a", name="A", summary="A.", goal="pain", passages=passages_from(read))


PASSAGES = st.builds(
    ScriptPassage,
    st.integers(1, 40).map(lambda times: " ".join(["Rest a while here."] * times)),
    st.sampled_from([0, 0.5, 2.5, 20, 90]),
)


@settings(max_examples=50, deadline=None)
@given(
    st.lists(PASSAGES, min_size=1, max_size=15),
    st.sampled_from(Pace),
    st.booleans(),
    st.integers(0, 30),
)
def test_a_script_is_said_whole_and_in_order_at_any_length_that_fits(read, pace, bells, extra):
    script = script_of(read)
    minutes = fewest_minutes(script, pace) + extra
    windows = lay_out_script(script, minutes, pace, opening_bell=bells, closing_bell=bells).windows
    ends = [window.start + window.frames for window in windows]
    assert [0, *ends] == [*(window.start for window in windows), frames_in(minutes * 60)]
    talking = [window for window in windows if window.wordings]
    assert " ".join(spoken(w.wordings[0]) for w in talking) == " ".join(p.text for p in read)
    assert all(seconds_to_say(w.wordings[0], pace) < seconds_in(w.frames) for w in talking)


def test_its_own_length_counts_the_pauses():
    assert written_minutes(script_of([ScriptPassage("Rest.", 120)] * 5)) == 10


def test_a_transcript_with_many_pauses_or_no_stops_still_makes_a_template():
    assert len(script_of([ScriptPassage("Rest here.", 6)] * 900).passages) <= 300
    unbroken = " ".join(["and rest"] * 1000)
    passages = script_of([ScriptPassage("", 9), ScriptPassage(unbroken)]).passages
    assert " ".join(passage.wordings[0].text for passage in passages) == unbroken
