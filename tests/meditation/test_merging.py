from hypothesis import given, settings
from hypothesis import strategies as st

from meditation.differences import differences
from meditation.library import starter_library
from meditation.merging import merge
from meditation.template import Wording

BASE = starter_library().goals["work-break"]
THEME = "not-a-task"


def reworded(template, passage_id, place, text):
    def changed(passage):
        wordings = list(passage.wordings)
        wordings[place : place + 1] = [Wording(text=text)]
        return passage.model_copy(update={"wordings": tuple(wordings)})

    passages = tuple(changed(p) if p.id == passage_id else p for p in template.passages)
    return template.model_copy(update={"passages": passages})


def without(template, passage_id):
    return template.model_copy(
        update={"passages": tuple(p for p in template.passages if p.id != passage_id)}
    )


EDITS = st.dictionaries(
    st.tuples(st.sampled_from([p.id for p in BASE.passages]), st.integers(0, 2)),
    st.none(),
    max_size=5,
)


@settings(max_examples=60, deadline=None)
@given(EDITS, EDITS)
def test_every_wording_that_either_wrote_is_kept_and_none_that_they_replaced(mine, theirs):
    sides, written, replaced = [], set(), set()
    for name, places in (("Mine", mine), ("Theirs", theirs)):
        side = BASE
        for passage_id, place in places:
            written.add(text := f"{name} for {passage_id} {place}.")
            replaced.add(BASE.passage(passage_id).wordings[place].text)
            side = reworded(side, passage_id, place, text)
        sides.append(side)
    merged, clashes = merge(BASE, *sides)
    texts = {w.text for passage in merged.passages for w in passage.wordings}
    assert written <= texts and not replaced & texts
    assert {c.passage for c in clashes} == {passage for passage, _ in mine.keys() & theirs.keys()}


def test_a_passage_that_one_removed_and_the_other_changed_stays():
    changed = reworded(BASE, THEME, 0, "Changed.")
    for sides in ((without(BASE, THEME), changed), (changed, without(BASE, THEME))):
        merged, clashes = merge(BASE, *sides)
        assert (merged.content, len(clashes)) == (changed.content, 1)
    assert merge(BASE, without(BASE, THEME), BASE)[0].passage(THEME) is None


def test_when_both_set_a_field_the_others_value_is_quoted():
    mine, theirs = (BASE.model_copy(update={"name": name}) for name in ("Mine", "Theirs"))
    merged, (clash,) = merge(BASE, mine, theirs)
    assert merged.name == "Mine" and '"Theirs"' in clash.outcome


def test_a_new_order_survives_the_others_edit():
    backwards = BASE.model_copy(update={"passages": BASE.passages[::-1]})
    merged, _ = merge(BASE, reworded(BASE, THEME, 0, "Changed."), backwards)
    assert merged.content == reworded(backwards, THEME, 0, "Changed.").content
    assert [change.field for change in differences(BASE, merged)] == ["order", "wording"]
