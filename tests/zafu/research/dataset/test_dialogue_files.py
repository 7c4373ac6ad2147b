import io
import json

import docx
import pytest

from meditation.scripts.script import Unreadable
from zafu.research.dataset.dialogue_files import read_dialogues

SAID, REPLY = "I can’t settle, it’s the café’s rota", "The rota keeps turning. How is that for you?"
PLAIN = f"Student: {SAID}\nTeacher: {REPLY}\n"
TURNS = [{"role": "client", "text": SAID}, {"role": "therapist", "text": REPLY}]
LINE = json.dumps({"turns": TURNS}, ensure_ascii=False)


def as_word(text):
    document, saved = docx.Document(), io.BytesIO()
    for line in text.splitlines():
        document.add_paragraph(line)
    document.save(saved)
    return saved.getvalue()


def read(content):
    return read_dialogues("talks.txt", content.encode() if isinstance(content, str) else content)


FORMS = {
    "plain": PLAIN,
    "windows": PLAIN.replace("\n", "\r\n").encode("cp1252"),
    "utf-16": PLAIN.encode("utf-16"),
    "word": as_word(PLAIN),
    "titled": f"\ufeffTuesday class\nRecorded by: Ana\n\n{PLAIN}",
    "markdown": f"# One\n\n- **Student:** {SAID}\n\n- **Teacher**: {REPLY}",
    "stamped": f"[00:01:02] STUDENT: {SAID} [laughs]\nTeacher (1:09): {REPLY}",
    "label above": f"Student 0:04\n{SAID}\n\nTeacher 0:09\n{REPLY}",
    "wrapped": f"S - {SAID}\nT - " + REPLY.replace("keeps ", "keeps\n  "),
    "json lines": f"\ufeff{LINE}\r\n\r\n",
    "fenced": f"# From the class\n```json\n{LINE}\n```",
    "json list": json.dumps([{"turns": TURNS}], indent=2),
    "chat": LINE.replace("turns", "messages").replace("text", "content").replace("client", "user"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_dialogue_reads_the_same_however_it_was_saved(form):
    ((exchange,),) = (each.exchanges for each in read(FORMS[form]))
    assert (exchange.message, exchange.target.text) == (SAID, REPLY)
    assert exchange.target.written_by == "staff" and not exchange.replaced


def test_a_long_file_of_simulations_is_synthetic_and_grouped_by_profile():
    line = json.dumps({"synthetic": True, "profile": "baker", "turns": TURNS})
    found = read(f"{line}\n" * 2000)
    assert len(found) == 2000 and found[-1].origin == "talks.txt, line 2000"
    kinds = {(d.group, d.messages_by, d.exchanges[0].target.written_by) for d in found}
    assert kinds == {("student baker", "synthetic", "synthetic")}


@pytest.mark.parametrize(
    "content",
    [
        f"Student: {SAID}\nZafu: Cheer up.\nTeacher: {REPLY}",
        f"{PLAIN}Instead of: Cheer up.",
        json.dumps({"synthetic": True, "turns": [TURNS[0], TURNS[1] | {"replaces": "Cheer up."}]}),
    ],
)
def test_a_teachers_reply_may_carry_the_one_that_it_replaces(content):
    (exchange,) = read(content)[0].exchanges
    assert (exchange.target.text, exchange.target.written_by) == (REPLY, "staff")
    assert exchange.replaced.text == "Cheer up."


def test_the_student_numbered_zero_is_one_group_like_any_other():
    assert read(json.dumps({"student": 0, "turns": TURNS}))[0].group == "student 0"


def test_a_rule_parts_dialogues_and_zafus_own_reply_is_no_target():
    first, second = read(f"{PLAIN}---\nStudent: Hard day\nZafu: Cheer up.")
    assert first.group != second.group and second.exchanges[0].target is None


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("%PDF-1.7", "PDF"),
        ("Ana: hello\nBen: hello", 'Begin each turn with "Student:"'),
        (f"{PLAIN}Ana: hello\n{PLAIN}Ana: goodbye", "line 6: call Ana"),
        (f"{LINE}\n{LINE[:30]}", "line 2 is not JSON"),
        ('{"turns": ' + "[" * 5000, "line 1 is not JSON"),
        (f'{LINE}\n{{"turns": [{{"role": "client"}}]}}', "line 2: turns.0.text"),
        (LINE.replace("client", "parrot"), "'parrot' is not teacher or student"),
        (PLAIN * 201, "the limit is 400 turns"),
    ],
    ids=range(9),
)
def test_a_file_that_cannot_be_read_names_the_cause(content, cause):
    with pytest.raises(Unreadable, match=cause):
        read(content)
