import pytest
from cryptography.exceptions import InvalidTag

from backend.accounts.service import rotate_keys
from backend.accounts.tables import User
from backend.encryption import new_master_key
from backend.sessions.tables import SessionRow
from backend.settings import Misconfigured


def test_one_users_key_does_not_open_anothers_data(zafu, phone):
    phone.check_in(note="A long day")
    zafu.phone()
    row = zafu.rows(SessionRow)[0]
    stranger = next(user for user in zafu.rows(User) if user.id != row.user_id)
    with pytest.raises(InvalidTag):
        zafu.runtime.keyring.unwrap(stranger.wrapped_key).open(row.details)


def test_a_running_server_follows_a_rotation(start):
    zafu = start()
    phone, file = zafu.phone(), zafu.runtime.keyring.file
    session, old = phone.check_in(note="A long day"), file.read_text().strip()
    assert rotate_keys(start().runtime) == 1
    assert old not in file.read_text()
    assert file.stat().st_mode & 0o077 == 0
    assert phone.again(session)["cards"] == session["cards"]


def test_keys_in_the_environment_are_rotated_by_listing_the_new_one_first(start):
    old, new = new_master_key(), new_master_key()
    phone = start(encryption_keys=old).phone()
    session = phone.check_in(note="A long day")
    rotate_keys(start(encryption_keys=f"{new},{old}").runtime)
    phone.http = start(encryption_keys=new).http
    assert phone.again(session)["cards"] == session["cards"]
    with pytest.raises(Misconfigured, match="none of the encryption keys"):
        start(encryption_keys=old)


@pytest.mark.sqlite
def test_a_lost_key_file_is_not_quietly_replaced(start):
    zafu = start()
    zafu.phone()
    zafu.runtime.keyring.file.unlink()
    with pytest.raises(Misconfigured, match="restore that file"):
        start()
