import pytest

from agents.alignment.commission import Commission, Correction
from agents.alignment.lessons import Lessons
from agents.alignment.objections import quoted_against
from meditation.library import starter_library

COMMISSION = Commission("goal", "night-shift", "After a night shift", "For nurses off the ward.")


@pytest.fixture
def learn(encoder):
    topic = encoder.embed([COMMISSION.brief])[0]
    return lambda *all_: Lessons(all_, COMMISSION, starter_library(), encoder, topic)


def edit(before, after="", **more):
    return Correction(role=None, before=before, after=after, **more)


def test_only_the_sentences_that_changed_are_replaced_and_pauses_stay(learn):
    lessons = learn(
        edit("Hello. Just relax. Be still now.", "Hello. Take your time. Be still now.")
    )
    assert lessons.corrected("just relax! [pause 4s] Hello.") == "Take your time. [pause 4s] Hello."
    assert lessons.corrected("Be still now.") == "Be still now."


def test_a_sentence_may_be_deleted_split_or_moved(learn):
    lessons = learn(
        edit("Welcome. Calm is your birthright."),
        edit("Sit and listen. Obey the bell.", "Sit down. Then listen."),
        edit("One thing first. Another thing next.", "Another thing next. One thing first."),
    )
    assert lessons.corrected("Welcome. Calm is your birthright.") == "Welcome."
    assert lessons.corrected("Obey the bell. Sit and listen.") == "Sit down. Then listen."
    assert lessons.corrected("One thing first.") == "One thing first."


def test_the_newest_edit_wins(learn):
    chain = [edit("Sit up.", "Sit tall."), edit("Sit tall.", "Sit as you like.")]
    assert learn(*chain).corrected("Sit up.") == "Sit as you like."
    undone = learn(*chain, edit("Sit as you like.", "Sit up."))
    assert {undone.corrected(each) for each in ("Sit up.", "Sit tall.")} == {"Sit up."}


def test_a_comment_on_a_passage_deletes_nothing(learn):
    assert learn(edit("Sit as you like.", comment="Lovely.")).corrected("Sit as you like.")


def test_an_uncommon_phrase_that_was_struck_out_is_objected_to_anywhere(learn):
    struck = edit("Notice the sacred journey on the ward.", "Feel the walk.")
    assert learn(struck).objections_to("Notice two journeys on the ward.") == ["journey"]
    restored = edit("Begin the trip.", "Begin the journey.")
    assert not learn(struck, restored).objections_to("A journey.")


def test_a_common_word_is_kept_from_other_templates_only_if_the_comment_says_so(learn):
    def objects(comment, template):
        lessons = learn(Correction(role=None, comment=comment, template=template))
        return bool(lessons.objections_to("Notice the floor, if you like."))

    assert objects('Don\'t say "floor" here.', "night-shift")
    assert not objects('Don\'t say "floor" here.', "sleep")
    assert objects('Never say "floor".', "sleep")
    assert not objects('Never say "the".', "night-shift")


@pytest.mark.parametrize(
    ("comment", "against"),
    [
        ('Never say "journey".', ["journey"]),
        ("Don't say 'let go', it's glib", ["let go"]),
        ("Avoid “sacred”, “divine” and “bliss.”", ["sacred", "divine", "bliss"]),
        ('Say "notice" instead of "observe".', ["observe"]),
        ('Do not say "observe", say "notice".', ["observe"]),
        ('Replace "observe" with "notice".', ["observe"]),
        ('"Tapestry" is a cliché.', ["Tapestry"]),
        ('Not bad. I love "off duty".', []),
        ('Don\'t forget to say "you can stop".', []),
    ],
)
def test_a_comment_objects_only_to_what_it_quotes_with_disfavour(comment, against):
    assert list(quoted_against(comment)) == against


def test_among_thousands_an_old_correction_is_still_found_and_enforced(learn):
    old = Correction(role=None, comment='Nurses dislike "heroes". Keep the ward ordinary.')
    rest = [edit(f"Wait for bus {n} today.", f"Let bus {n} come.") for n in range(3000)]
    lessons = learn(old, *rest)
    assert lessons.nearest(None, 1) == [old]
    assert lessons.objections_to("You are all heroes.") == ["heroes"]
    assert lessons.corrected("Wait for bus 7 today.") == "Let bus 7 come."
