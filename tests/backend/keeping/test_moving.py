import io
import shutil

import pytest
from PIL import Image

from backend.database import revisions
from backend.documents.tables import Document
from backend.keeping import rows
from tests.harness.s3 import running_s3

pytestmark = pytest.mark.sqlite
TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"


def test_a_move_waits_for_the_server_to_stop_and_leaves_the_source(
    zafu, phone, run, start, postgres, tmp_path
):
    with zafu.runtime.transaction() as db:
        db.add(Document(id="notes", title="A\0B", paragraphs="Breathe 🌿"))
    url, file = postgres.fresh().replace("postgresql:", "postgres:"), tmp_path / "data/zafu.db"
    assert "stop it first" in run("database", "move", url, on=zafu, fails=True)
    zafu.runtime.engine.dispose()
    for said in (f"Migrated to {revisions()[0]}.\n", f"Already at {revisions()[0]}.\n"):
        assert run("database", "migrate", on=zafu, database_url=url) == said

    before, told = file.read_bytes(), run("database", "move", url, on=zafu)
    assert file.read_bytes() == before
    assert "encryption.keys" in told and "signing.key" in told and postgres.password not in told
    assert "not empty" in run("database", "move", url, on=zafu, fails=True)
    phone.http = (moved := start(database_url=url)).http
    assert phone.get("/v1/me").status_code == 200
    assert [(d.title, d.paragraphs) for d in moved.rows(Document)] == [("A\ufffdB", "Breathe 🌿")]


def test_audio_goes_to_a_bucket_and_comes_back_in_a_backup(
    zafu, phone, run, start, postgres, program, tmp_path
):
    Image.new("RGB", (8, 8)).save(photo := io.BytesIO(), "PNG")
    link = phone.upload("/v1/uploads", photo.getvalue()).raise_for_status().json()["url"]
    kept, url = phone.download(link), postgres.fresh()
    zafu.runtime.engine.dispose()
    (tmp_path / "s3").mkdir()
    with running_s3(program("weed"), tmp_path / "s3") as s3:
        bucket = s3.fresh()
        wrong = bucket | {"storage_secret": "wrong"}
        assert "storage" in run("database", "move", url, on=zafu, fails=True, **wrong)
        assert "1 files" in run("database", "move", url, on=zafu, **bucket)
        shutil.rmtree(tmp_path / "data/audio")
        moved = start(database_url=url, **bucket)
        assert moved.http.get(link).content == kept
        run("backup", "b.tar", "--with-keys", on=moved, **bucket)
    run("restore", "b.tar", data_dir="laptop")
    assert start(data_dir=tmp_path / "laptop").http.get(link).content == kept


def test_a_copy_that_differs_is_not_kept(zafu, phone, run, postgres, monkeypatch):
    zafu.runtime.engine.dispose()
    values, url = rows._values, postgres.fresh()

    def shifted(table, piece):
        changes = {"day_starts_at": 1} if table.name == "users" else {}
        return [row | changes for row in values(table, piece)]

    monkeypatch.setattr(rows, "_values", shifted)
    assert "differs in users" in run("database", "move", url, on=zafu, fails=True)
    assert postgres.execute(TABLES, url) == []


def test_a_wrong_source_or_target_is_named(zafu, run, postgres):
    zafu.runtime.engine.dispose()
    postgres.execute("CREATE TABLE invoices (id int)", url := postgres.fresh())
    for target, settings, cause in (
        (url, {}, "invoices is not one of Zafu's"),
        (url, {"database_url": url}, "not on SQLite"),
        (url, {"data_dir": "nowhere"}, "there is no database"),
        ("sqlite:///other.db", {}, "must begin with postgresql://"),
    ):
        assert cause in run("database", "move", target, on=zafu, fails=True, **settings)
    assert postgres.execute(TABLES, url) == [("invoices",)]
