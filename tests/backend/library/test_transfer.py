import io
import zipfile

import av
import pytest

from tests.harness.reviewer import WELCOME, texts_of

SCRIPT = """Evening Sit

09:36: Settle into your chair and
let the day end. (Pause for 20 seconds)
[ring the bell]
Listen to the room. [1 minute pause] That is all for tonight.
"""


def imported(teacher, name="Evening sit.txt", content=SCRIPT):
    reply = teacher.upload(name, content)
    assert reply.is_success, reply.text
    return reply.json()["items"]


def files_in(reply):
    with zipfile.ZipFile(io.BytesIO(reply.content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_script_goes_to_the_queue_with_its_pauses_and_what_was_left_out(teacher):
    imported(teacher, content=SCRIPT.replace("\n", "\r\n").encode("utf-16"))
    version = teacher.version("evening-sit")
    assert (version["name"], version["kind"], version["state"]) == (
        "Evening Sit",
        "script",
        "in_review",
    )
    assert [texts_of(version["content"], f"part-{n}") for n in (1, 2, 3)] == [
        ["Settle into your chair and let the day end. [pause 20s]"],
        ["Listen to the room. [pause 60s]"],
        ["That is all for tonight."],
    ]
    assert [each["text"] for each in version["findings"]] == ["[ring the bell]"]


def test_an_approved_script_is_spoken_word_for_word(zafu, teacher, phone):
    imported(teacher)
    asked = {"minutes": 4, "script": "evening-sit"}
    assert phone.post("/v1/sessions", asked).status_code == 422
    teacher.act("approve", teacher.version("evening-sit"))
    assert [each["id"] for each in phone.get("/v1/catalog").json()["scripts"]] == ["evening-sit"]
    session = phone.check_in(**asked)
    zafu.work()
    session = phone.again(session)
    first, second, third = session["script"]
    assert (session["review"], third["text"]) == ("approved", "That is all for tonight.")
    assert 2 < (third["start"] - second["end"]) / (second["start"] - first["end"]) < 3.5
    with av.open(io.BytesIO(phone.download(session["file_url"]))) as audio:
        assert audio.duration / 1e6 == pytest.approx(240, abs=0.2)


def test_a_script_is_set_aside_for_someone_in_a_panic(teacher, phone):
    imported(teacher)
    teacher.act("approve", teacher.version("evening-sit"))
    session = phone.check_in(script="evening-sit", note="I am having a panic attack right now")
    assert session["goal"] == "panic-attack"
    assert "set_aside" in [notice["code"] for notice in session["notices"]]


def test_a_file_of_the_same_name_is_the_next_version_only_of_ones_own_script(zafu, teacher):
    imported(teacher)
    again = imported(teacher)[0]
    assert again["unchanged"] and again["left_out"] == ["[ring the bell]"]
    assert imported(teacher, content=SCRIPT + "Good night.")[0]["version"] == 2
    assert imported(teacher, "sleep.md")[0]["template"] == "sleep-2"
    assert (
        imported(zafu.reviewer("Teacher B"), content="Another sit.")[0]["template"]
        == "evening-sit-2"
    )


def test_a_file_cannot_claim_to_be_approved(teacher):
    text = files_in(teacher.request("GET", "/export"))["sleep.yaml"].decode()
    imported(teacher, "x.yaml", text.replace("name: Sleep", "name: Night") + "review: approved\n")
    assert teacher.version("sleep", 2)["state"] == "in_review"


def test_export_then_import_gives_the_same_library(start, tmp_path):
    here, there = (start(data_dir=tmp_path / name).reviewer() for name in ("here", "there"))
    imported(here, "Café – “no” 1.txt", SCRIPT + "Yes: no. #1 (it is fine to move) & rest…")
    here.act("approve", here.reword(here.version(), submit=True))
    here.reword(here.version("asides"), "turning", "We will do something simpler now.")
    here.act("recall", here.version("gone"), note="Unsafe")
    here.save(pain := here.version("pain"), pain["content"] | {"name": "Pain 🌿"})
    export = here.request("GET", "/export")
    results = imported(there, "library.zip", export.content)
    changed = {each["template"] for each in results if not each["unchanged"]}
    assert changed == {"asides", "cafe-no-1", "test-interview", "pain", None}
    assert not there.version("gone")["served"]
    assert files_in(there.request("GET", "/export")) == files_in(export)
    assert all(each["unchanged"] for each in imported(here, "library.zip", export.content))
    live = files_in(here.request("GET", "/export?live=true"))
    assert "cafe-no-1.yaml" not in live and WELCOME.encode() in live["test-interview.yaml"]


def test_an_import_undoes_nothing_that_a_colleague_has_done_since_the_export(zafu, teacher):
    text = files_in(teacher.request("GET", "/export"))["test-interview.yaml"].decode()
    zafu.reviewer("Teacher B").reword(teacher.version())
    assert imported(teacher, "a.yaml", text)[0]["unchanged"]
    imported(teacher, "a.yaml", text.replace("name: Test or interview", "name: Exams"))
    merged = teacher.version(number=3)
    assert (merged["name"], texts_of(merged["content"], "welcome")[0]) == ("Exams", WELCOME)


def test_one_bad_file_in_a_zip_stops_no_other_and_two_of_a_name_stay_two(teacher):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in ("a/sit.txt", "__MACOSX/a/._sit.txt", "b/sit.txt"):
            archive.writestr(name, f"{SCRIPT} It is in folder {name[0]}.")
        archive.writestr("scan.pdf", "%PDF-1.4")
    results = imported(teacher, "Scripts.ZIP", content.getvalue())
    assert [each["template"] for each in results] == ["sit", "sit-2", None]
    assert "PDF" in results[2]["error"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"", "empty"),
        ("a.zip", b"PK\x03\x04 cut short", "damaged"),
        ("a.yaml", b"id: [", "line"),
        ("a.txt", b"Rest. " * 2_000_000, "too large"),
    ],
    ids=["empty", "zip", "yaml", "large"],
)
def test_an_unreadable_file_is_refused_with_the_cause(teacher, name, content, cause):
    problem = teacher.upload(name, content).json()
    assert problem["code"] == "unreadable_file" and cause in problem["detail"]
    assert teacher.get("/versions")["items"] == []
