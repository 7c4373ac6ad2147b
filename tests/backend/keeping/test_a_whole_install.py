"""Every way out of an install and into another, with someone who has used everything."""

import shutil

import pytest

from backend.flags.tables import Flag
from tests.backend.ownership.conftest import clinician, regular, zafu  # noqa: F401
from tests.harness.phone import CONCERN
from tests.harness.reviewer import Reviewer

READS = (
    *("me", "me/stats", "me/consents/history", "sessions", "practice", "reflections", "memories"),
    *("plans", "experiences", "questionnaires/gad-7/responses"),
)


@pytest.mark.sqlite
def test_the_same_tokens_read_the_same_things_wherever_it_goes(
    request, start, run, postgres, tmp_path
):
    first, phone, staff = map(request.getfixturevalue, ("zafu", "regular", "clinician"))
    teacher, flag = Reviewer(staff), f"/v1/review/flags/{first.rows(Flag)[0].id}"
    teacher.act("approve", teacher.reword(teacher.version(), submit=True))
    staff.post(f"{flag}/notes", {"text": "Rang them"}).raise_for_status()
    links = [link for link in phone.links if "/media/" in link or "/keepsakes/" in link]

    def seen(install):
        phone.http = staff.http = install.http
        told = [phone.read(f"/v1/{path}") for path in READS]
        reviewed = [staff.read(flag), teacher.get("/versions?template=test-interview")]
        return told, reviewed, list(map(phone.download, links))

    def with_keys(name):
        (folder := tmp_path / name).mkdir()
        for file in ("encryption.keys", "signing.key"):
            shutil.copy(tmp_path / "data" / file, folder)
        return folder

    before = seen(first)
    assert any((tmp_path / "data/audio/personal").iterdir())
    run("backup", "sqlite.tar", on=first)

    on_postgres = {"data_dir": with_keys("fleet"), "database_url": postgres.fresh()}
    run("restore", "sqlite.tar", **on_postgres)
    fleet = start(**on_postgres)
    assert seen(fleet) == before
    run("backup", "postgres.tar", on=fleet)

    run("restore", "postgres.tar", data_dir=(laptop := with_keys("laptop")))
    restored = start(data_dir=laptop)
    assert seen(restored) == before

    restored.runtime.engine.dispose()
    run("database", "move", url := postgres.fresh(), data_dir=laptop)
    moved = start(data_dir=laptop, database_url=url)
    assert seen(moved) == before

    for install in (fleet, moved):
        phone.http = staff.http = install.http
        phone.write(talk := phone.reflect(), CONCERN)
        assert phone.read("/v1/reflections")["items"][0]["id"] == talk["id"]
        assert teacher.reword(teacher.version(number=2), text="Welcome back.")["number"] == 3
        signing_in = {"email": "sam@example.org", "password": "a long password"}
        assert install.http.post("/v1/auth/sign-in", json=signing_in).status_code == 200
