from datetime import timedelta

from sqlalchemy import delete, select, update

from backend.accounts.tables import User
from backend.database import now
from backend.flags.tables import Flag
from backend.jobs.tables import Job
from backend.library.tables import Version
from backend.ownership.erasing import discard_orphaned_files
from backend.tables import metadata

# They are staff's, and name only the sessions of invented listeners.
NEVER_A_USERS = {"samples", "comparisons", "choices"}


def tables_under_users():
    found = {"users"}
    for table in metadata.sorted_tables:
        if any(key.column.table.name in found for key in table.foreign_keys):
            found.add(table.name)
    return found - NEVER_A_USERS


def everything(zafu):
    with zafu.runtime.engine.connect() as connection:
        return {t.name: set(connection.execute(select(t))) for t in metadata.sorted_tables}


def test_every_table_that_names_a_user_hangs_from_users():
    naming = {table.name for table in metadata.sorted_tables if "user_id" in table.c}
    assert naming <= tables_under_users()


def test_erasure_leaves_no_row_file_job_or_link(zafu, request):
    neighbour, clinician = zafu.phone(), request.getfixturevalue("clinician")
    zafu.phone().request(
        "PUT", "/v1/me/credentials", {"email": "kim@example.org", "password": "x" * 10}
    )
    kept = neighbour.practise("2026-01-01T08:00:00Z")
    with zafu.runtime.transaction() as db:
        db.exec(delete(Job))
    before = everything(zafu)
    phone = request.getfixturevalue("regular")
    clinician.post(f"/v1/review/flags/{zafu.rows(Flag)[0].id}/acknowledge").raise_for_status()
    phone.upload("/v1/me/imports", phone.get("/v1/me/export").content).raise_for_status()
    phone.check_in()
    assert all(map(phone.download, phone.links))
    user_id, during = phone.read("/v1/me")["id"], everything(zafu)
    unused = [name for name in [*tables_under_users(), "jobs"] if during[name] <= before[name]]
    assert unused == [], "`regular` must use every table"
    key = next(user.wrapped_key for user in zafu.rows(User) if user.id == user_id)

    assert phone.request("DELETE", "/v1/me").status_code == 204
    after = everything(zafu)
    assert {name for name in after if after[name] - before[name]} == {"audit"}
    assert neighbour.read("/v1/practice")["items"][0]["id"] == kept["id"]
    for path in zafu.runtime.settings.data_dir.rglob("*"):
        content = str(path).encode() + (path.read_bytes() if path.is_file() else b"")
        assert user_id.encode() not in content and key not in content, path
    assert {zafu.http.get(link).status_code for link in phone.links} == {404}
    assert phone.get("/v1/me").status_code == 401
    assert zafu.http.post("/v1/auth/refresh", json=phone.tokens).status_code == 401


def test_what_a_running_job_writes_after_an_erasure_is_swept_away(zafu, phone):
    store, (user,) = zafu.runtime.store, zafu.rows(User)
    for owner in (user.id, "erased"):
        store.keep_personal(b"speech", owner, zafu.runtime.keyring.unwrap(user.wrapped_key))
    discard_orphaned_files(zafu.runtime)
    assert store.owners() == [user.id]


def test_a_start_on_a_new_database_sweeps_away_nobodys_files(zafu, phone):
    store, (user,) = zafu.runtime.store, zafu.rows(User)
    store.keep_personal(b"a photo", "elsewhere", zafu.runtime.keyring.unwrap(user.wrapped_key))
    with zafu.runtime.transaction() as db:
        db.exec(update(Version).values(created_at=now() + timedelta(seconds=5)))
    discard_orphaned_files(zafu.runtime)
    assert store.owners() == ["elsewhere"]
