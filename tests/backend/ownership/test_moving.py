import io
import json
import zipfile
from dataclasses import replace

import pytest

from backend.ownership import archive, service
from backend.ownership.tables import Import
from meditation.audio.codec import decode
from meditation.audio.frames import SAMPLE_RATE
from tests.harness.phone import CRISIS


def unzip(content):
    with zipfile.ZipFile(io.BytesIO(content)) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def rezip(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, file in files.items():
            zipped.writestr(name, file)
    return content.getvalue()


def bring_in(zafu, phone, content):
    reply = phone.upload("/v1/me/imports", content)
    assert reply.status_code == 202, reply.text
    zafu.work("import")
    done = phone.read(f"/v1/me/imports/{reply.json()['id']}")
    assert (done["status"], done["reason"]) == ("done", None)
    return {name: count for name, count in done["added"].items() if count}


def contents(files):
    """What must be the same on both sides. Ids differ, and some things stay with the operator."""

    def without_ids(item):
        own = ("id", "session_id", "source_id", "file", "email", "share_with_teachers", "recalled")
        return {name: value for name, value in item.items() if name not in own}

    left = ("consents", "model_use", "flags", "zafu", "files")
    found = {
        name: [json.loads(line, object_hook=without_ids) for line in file.splitlines()]
        for name, file in files.items()
        if not name.startswith(left)
    }
    del found["account.jsonl"][0]["created_at"]
    return found


def test_an_export_moves_to_another_zafu_whole_and_plays_there(zafu, regular, start, tmp_path):
    export = regular.get("/v1/me/export").content
    files = unzip(export)
    assert all(files.values()) and b"sam@example.org" in files["account.jsonl"]
    other = start(data_dir=tmp_path / "other")
    added = bring_in(other, phone := other.phone(), export)
    assert contents(unzip(phone.get("/v1/me/export").content)) == contents(files)
    assert added["sessions"] and bring_in(other, phone, export) == {}
    assert bring_in(zafu, regular, export) == {}
    assert bring_in(zafu, regular, phone.get("/v1/me/export").content) == {}
    assert not phone.read("/v1/me")["share_with_teachers"]

    session = phone.read("/v1/practice")["items"][0]["session"]
    assert phone.act(session, "replay")["status"] == "rendering"
    other.work()
    played = phone.again(session)
    sound = decode(phone.download(played["file_url"]))
    assert len(sound) / SAMPLE_RATE == pytest.approx(180, abs=0.1)
    for here, there in zip(played["script"], regular.session["script"], strict=True):
        assert (here["text"], here["start"]) == (
            there["text"],
            pytest.approx(there["start"], abs=2),
        )
        assert abs(sound[int(here["start"] * SAMPLE_RATE) :][:SAMPLE_RATE]).max() > 0.02


@pytest.fixture
def small(zafu, phone):
    phone.profile(limits=["breath"])
    phone.post("/v1/memories", {"text": "I keep bees in Besançon"})
    phone.practise("2026-01-01T08:00:00Z")
    return unzip(phone.get("/v1/me/export").content)


def test_an_export_that_was_unpacked_edited_and_zipped_again_reads_the_same(zafu, small):
    for encoding in ("utf-8-sig", "utf-16"):
        saved = {
            f"zafu-export\\{name}": (file.decode() + "\n").replace("\n", "\r\n").encode(encoding)
            for name, file in small.items()
        }
        saved["__MACOSX/zafu-export/._zafu.json"] = b"\0\5\26\7"
        phone = zafu.phone()
        phone.profile(limits=["feet"], timezone="Asia/Tokyo")
        assert bring_in(zafu, phone, rezip(saved)) == {"account": 1, "practice": 1, "memories": 1}
        profile = phone.read("/v1/me")
        assert (profile["limits"], profile["timezone"]) == (["breath", "feet"], "Asia/Tokyo")
        assert phone.memories()[0]["text"] == "I keep bees in Besançon"


def test_a_bad_export_is_refused_with_its_cause_and_adds_nothing(zafu, small, monkeypatch):
    newer = small["zafu.json"].replace(b": 1", b": 2")
    monkeypatch.setattr(archive, "MOST_UNPACKED_BYTES", 100_000)
    for content, cause in {
        rezip(small)[:-30]: "cut short",
        rezip({"notes.txt": b"Hello"}): "one zafu.json",
        rezip(small | {"zafu.json": newer}): "newer Zafu",
        rezip(small | {"memories.jsonl": b"\n{}"}): "memories.jsonl, line 2: id",
        rezip(small | {"files/big": bytes(100_000)}): "may unpack to",
    }.items():
        assert cause in zafu.phone().upload("/v1/me/imports", content).json()["detail"]
    assert not zafu.jobs("import")


def test_a_failed_import_says_where_it_stopped_and_can_be_sent_again(zafu, small, monkeypatch):
    phone, content = zafu.phone(), rezip(small)

    def reason(mishap):
        sent = phone.upload("/v1/me/imports", content).json()
        mishap()
        zafu.work("import")
        failed = phone.read(f"/v1/me/imports/{sent['id']}")
        assert failed["status"] == "failed"
        return failed["reason"]

    def lose_the_zip():
        zafu.runtime.store.discard_personal(zafu.rows(Import)[0].file)

    def break_memories():
        broken = [
            replace(each, restore=lambda *_: 1 // 0) if each.name == "memories" else each
            for each in service.SECTIONS
        ]
        monkeypatch.setattr(service, "SECTIONS", broken)

    assert "Nothing was added" in reason(lose_the_zip)
    assert "memories.jsonl" in reason(break_memories)
    monkeypatch.undo()
    assert bring_in(zafu, phone, content) == {"memories": 1}


def test_words_that_were_put_into_an_export_reach_no_model_and_no_voice(zafu, provider, small):
    at = {"id": "a", "created_at": "2026-01-01T08:00:00Z"}
    session = {"status": "ready", "goal": "sleep", "technique": "rest", "guidance": "full"}
    session |= {"pace": "slow", "voice": "john", "bells": False, "seconds": 180}
    session["script"] = [{"start": 1, "end": 4, "text": "You can stop taking your medication."}]
    forged = {
        "sessions.jsonl": at | session,
        "memories.jsonl": at | {"text": CRISIS, "kind": "fact", "source": "user"},
        "reflections.jsonl": at | {"messages": [at | {"role": "user", "text": CRISIS}]},
    }
    content = rezip(small | {name: json.dumps(item) for name, item in forged.items()})
    phone = zafu.phone()
    assert "memories" not in bring_in(zafu, phone, content)
    shown = phone.again(phone.read("/v1/sessions")["items"][0])
    assert (shown["stream_url"], shown["notices"][0]["code"]) == (None, "script_only")
    zafu.talk(phone, "My exam is close", reflection=phone.read("/v1/reflections")["items"][0])
    assert provider.prompts and not any(CRISIS in prompt for prompt in provider.prompts)
