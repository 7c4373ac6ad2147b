"""Every route, as its owner, as another user, as staff and as nobody."""

import re
from contextlib import contextmanager

from sqlalchemy import select

from backend.contract.operations import JSON
from backend.tables import metadata
from tests.contract.conformance import check
from tests.contract.operations import API, PAGES
from tests.contract.owner import bearer

PUBLIC = {
    *("check_alive", "check_ready", "get_app_info", "get_catalog", "get_helplines"),
    *("list_ambience", "get_ambience_loop", "get_bell"),
    *("sign_up_device", "refresh_tokens", "sign_in", "sign_out"),
    *("request_password_reset", "complete_password_reset"),
}
PUBLIC_PAGES = {
    *("get_openapi", "get_app_file", "static_file"),
    *("sign_in_page", "sign_in", "join_page", "join"),
}
# They name what is the same for everyone.
SHARED_IDS = {"note_id", "questionnaire_id", "study_id"}
# The owner's request is refused, though not for who they are.
REFUSED = {
    "confirm_email": "wrong_code",
    "complete_password_reset": "wrong_code",
    "approve_version": "wrong_state",
    "recall_version": "wrong_state",
    "redesign_study": "design_frozen",
    "delete_study": "design_frozen",
}
UUID = re.compile(r"\w{8}(-\w{4}){3}-\w{12}")
LINKED = [each for each in API if each.is_linked]
GUARDED = [each for each in API if each.name not in PUBLIC and not each.is_linked]


def ask(owner, operation, **changes):
    check(operation, reply := owner.zafu.http.request(**owner.request(operation) | changes))
    return reply


def rows_of(owner):
    with owner.zafu.runtime.engine.connect() as connection:
        return {
            (t.name, *row) for t in metadata.sorted_tables for row in connection.execute(select(t))
        }


@contextmanager
def nothing_changes(owner):
    before = rows_of(owner)
    yield
    assert rows_of(owner) ^ before == set()


def test_a_token_is_said_to_be_needed_wherever_a_route_is_not_public_or_signed():
    differing = [str(e) for e in API if ("security" in e.described) != (e in GUARDED)]
    assert differing == [], "Make it ask for `UserId`, or add it to PUBLIC"


def test_the_owner_is_answered_as_the_document_says(owner, subtests):
    for operation in API:
        with subtests.test(str(operation)):
            headers = owner.token_for(operation) if operation in GUARDED else {}
            reply = ask(owner, operation, headers=headers)
            code = None if reply.is_success else reply.text and reply.json()["code"]
            assert code == REFUSED.get(operation.name), reply.text
            if operation.method in ("GET", "HEAD"):
                ask_conditionally(owner, operation, reply)
        if operation.method not in ("GET", "HEAD"):
            owner.restore()


def test_each_kind_of_stream_has_the_events_that_the_document_says(owner):
    streams = {link.partition(".")[0]: link for link in owner.links if "/events/" in link}
    assert len(streams) >= 4
    for link in streams.values():
        ask(owner, next(each for each in LINKED if each.name == "follow_events"), url=link)


def ask_conditionally(owner, operation, whole):
    def status_with(headers):
        return ask(owner, operation, headers=owner.token_for(operation) | headers).status_code

    if tag := whole.headers.get("ETag"):
        # An answer with fresh links in it may have another tag a second later.
        is_json = whole.headers["content-type"] == JSON
        assert status_with({"If-None-Match": "*" if is_json else tag}) == 304
    if "Accept-Ranges" in whole.headers:
        assert status_with({"Range": "bytes=0-9"}) == 206
        assert status_with({"Range": "bytes=999999999-"}) == 416
        assert status_with({"Range": "bytes=some"}) in (200, 400)


def test_nobody_and_the_wrong_kind_of_token_are_refused(owner, subtests):
    with nothing_changes(owner):
        for operation in GUARDED:
            other_kind = bearer(owner.phone if operation.is_staffs else owner.clinician)
            with subtests.test(str(operation)):
                for headers in ({}, other_kind):
                    assert ask(owner, operation, headers=headers).status_code == 401
        for page in (each for each in PAGES if each.name not in PUBLIC_PAGES):
            url = re.sub(r"{(\w+)}", lambda name: str(owner.ids.get(name[1], "a")), page.path)
            reply = owner.zafu.http.request(
                page.method, url, headers=bearer(owner.phone), follow_redirects=False
            )
            is_sent_away = "/review/sign-in" in reply.headers.get("location", "")
            assert is_sent_away or reply.status_code in (401, 403), f"{page} is not in PUBLIC_PAGES"


def test_another_user_finds_nothing_of_the_owners_and_changes_nothing(owner, subtests):
    private = [v for name, v in owner.ids.items() if name not in SHARED_IDS and UUID.search(str(v))]
    for operation in (each for each in GUARDED if not each.is_staffs):
        theirs, stranger = rows_of(owner), bearer(newcomer := owner.zafu.phone())
        # A token's first use is recorded.
        newcomer.read("/v1/me")
        with subtests.test(str(operation)):
            if operation.pattern.groupindex.keys() - SHARED_IDS:
                with nothing_changes(owner):
                    assert ask(owner, operation, headers=stranger).status_code == 404
            else:
                reply = ask(owner, operation, headers=stranger)
                assert [id_ for id_ in private if id_ in reply.text] == []
                # A study counts those who join it.
                assert {row[0] for row in theirs - rows_of(owner)} <= {"studies"}


def test_an_id_in_a_body_reaches_nothing_of_the_owners(owner):
    stranger, ids = owner.zafu.phone(), owner.ids
    before = owner.phone.read("/v1/practice"), owner.phone.read("/v1/sessions")
    asked = {"minutes": 3, "reflection_id": ids["reflection_id"]}
    assert stranger.post("/v1/sessions", asked).status_code == 404
    stranger.practise(
        "2026-01-05T07:30:00Z", seconds=900, id=ids["sit_id"], session_id=ids["session_id"]
    )
    assert stranger.read("/v1/practice")["items"][0]["session"] is None
    assert (owner.phone.read("/v1/practice"), owner.phone.read("/v1/sessions")) == before


def test_a_link_is_refused_with_another_signature_subject_or_purpose(owner, subtests):
    links = {each.path.partition("{link}")[0]: owner.place(each)["link"] for each in LINKED}
    for operation in LINKED:
        place, purpose = owner.place(operation), operation.path.partition("{link}")[0]
        link = place["link"]
        changed = [link[:-9] + ("A" if link[-9] != "A" else "B") + link[-8:], f"1{link}"]
        with subtests.test(str(operation)):
            for forged in (*changed, *(v for each, v in links.items() if each != purpose)):
                url = operation.path.format(**place | {"link": forged})
                assert ask(owner, operation, url=url).status_code == 403
