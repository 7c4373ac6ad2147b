import errno

import pytest
from sqlalchemy import event
from sqlalchemy.exc import IntegrityError, OperationalError

from backend.jobs.kinds import JobKind
from backend.media.clips import StorageAway
from backend.outages import outage_in
from tests.harness.phone import CRISIS, USUAL
from worker.runner import HANDLERS


@pytest.mark.parametrize(
    ("error", "named"),
    [
        (OperationalError("", {}, Exception()), "database"),
        (ExceptionGroup("", [ValueError(), StorageAway("away")]), "storage"),
        (OSError(errno.ENOSPC, ""), "disk"),
    ],
)
def test_an_outage_is_named(error, named):
    assert named in outage_in(error)


def test_a_fault_of_ours_is_no_outage():
    assert not any(map(outage_in, [IntegrityError("", {}, Exception()), FileNotFoundError()]))


def test_a_job_waits_out_storage_that_is_away_and_a_player_is_told_to_retry(zafu, phone):
    (audio := zafu.runtime.settings.data_dir / "audio").write_text("in the folder's way")
    session = phone.check_in(**USUAL)
    refused = zafu.http.get(phone.segments(session)[0].url)
    assert (refused.status_code, refused.json()["code"]) == (503, "unavailable")
    assert refused.headers["Retry-After"]
    for _ in range(HANDLERS[JobKind.RENDER].most_attempts + 2):
        zafu.runner.run(zafu.jobs("render")[0].id)
    audio.unlink()
    zafu.work()
    assert phone.again(session)["status"] == "ready"


def test_words_that_could_not_be_stored_are_answered_with_where_to_find_help(zafu, phone):
    def away(*_):
        raise OperationalError("", {}, Exception())

    event.listen(zafu.runtime.engine, "before_cursor_execute", away)
    refused = phone.post("/v1/sessions", {"minutes": 3, "note": CRISIS})
    assert refused.status_code == 503
    assert "emergency number" in refused.json()["detail"] and "https://" in refused.json()["detail"]
