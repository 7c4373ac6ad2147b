import re
from datetime import timedelta

from sqlmodel import update

from backend.dashboard.site import ROUTERS
from backend.database import now
from backend.staff.tables import Role, Staff, Visit

ROUTES = [
    (method, route.path)
    for router in ROUTERS[1:]
    for route in router.routes
    for method in route.methods
]
SLEEP = "/templates/sleep/versions/1"


def filled_in(path):
    return re.sub(r"{.*?}", "1", path).removeprefix("/review")


def sign_in(visitor, name, password, query=""):
    visitor.get("/sign-in")
    return visitor.post(f"/sign-in{query}", {"name": name, "password": password})


def test_no_page_or_form_opens_without_signing_in(browser):
    stranger = browser()
    assert "zafu staff invite" in stranger.get("/sign-in").text
    for method, path in ROUTES:
        if method == "GET":
            assert stranger.get(filled_in(path)).url.path == "/review/sign-in", path
        else:
            assert stranger.post(filled_in(path)).status_code == 401, path


def test_no_form_is_taken_without_its_own_token_or_from_another_site(browser):
    member, other = browser().join(), browser().join("Teacher B")
    forms = [filled_in(path) for method, path in ROUTES if method == "POST"]
    for path in (*forms, "/sign-in", "/sign-out", "/join/1"):
        assert member.post(path, {"csrf": other.csrf}).status_code == 403, path
        assert member.post(path, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403, path


def test_the_cookie_is_hidden_from_scripts_and_opens_no_api_route(browser):
    member = browser().join()
    (cookie,) = member.http.cookies.jar
    assert cookie.has_nonstandard_attr("HttpOnly") and cookie.path == "/review"
    sent = {"Cookie": f"{cookie.name}={cookie.value}"}
    assert member.http.get("/v1/review/me", headers=sent).status_code == 401


def test_a_link_works_once_and_expires(zafu, browser):
    visitor = browser()
    link = visitor.invitation()
    assert visitor.get(link).is_success and browser().get(link).is_success
    assert "12 to 200" in visitor.post(link, {"password": "short", "again": "short"}).text
    assert "do not match" in visitor.post(link, {"password": visitor.password, "again": ""}).text
    visitor.post(link, {"password": visitor.password, "again": visitor.password})
    assert browser().get(link).status_code == 410
    late = visitor.invitation("Teacher B")
    with zafu.runtime.transaction() as db:
        db.exec(update(Staff).values(invitation_expires_at=now() - timedelta(seconds=1)))
    assert browser().get(late).status_code == 410


def test_signing_in_and_out(browser):
    password, visitor = browser().join().password, browser()
    assert sign_in(visitor, "Teacher A", "a wrong password").status_code == 401
    assert sign_in(visitor, "Nobody", password).status_code == 401
    assert (
        sign_in(visitor, " teacher  a", password, "?next=/review/library").url.path
        == "/review/library"
    )
    assert str(sign_in(visitor, "Teacher A", password, "?next=//example.org").url).endswith(
        "testserver/review"
    )
    cookies = dict(visitor.http.cookies)
    visitor.get("/account")
    visitor.post("/sign-out")
    visitor.http.cookies = cookies
    assert visitor.get("").url.path == "/review/sign-in"


def test_guessing_is_cut_short(browser):
    guesser = browser()
    assert 429 in [sign_in(guesser, "Teacher A", "a guess").status_code for _ in range(42)]


def test_words_sent_after_a_visit_ran_out_are_given_back(zafu, browser):
    member = browser().join()
    with zafu.runtime.transaction() as db:
        db.exec(update(Visit).values(expires_at=now()))
    reply = member.post(f"{SLEEP}/passages/welcome", {"text": ["An hour's <work>."]})
    assert reply.status_code == 401 and "An hour&#39;s &lt;work&gt;." in reply.text


def test_each_role_has_its_own_pages(browser):
    pages = ("/library", "/shared", "/flags", "/staff", "/audit")
    visitors = {role: browser().join(role, role) for role in Role}
    opened = {role: [p for p in pages if v.get(p).is_success] for role, v in visitors.items()}
    assert opened == {
        "teacher": ["/library", "/shared"],
        "clinician": ["/library", "/shared", "/flags"],
        "admin": ["/library", "/staff", "/audit"],
    }


def test_an_admin_invites_and_removes_others_but_not_themselves(zafu, browser):
    admin, teacher = browser().join("Admin A", Role.ADMIN), browser().join()
    ids = {member.name: member.id for member in zafu.rows(Staff)}
    assert (
        "/review/join/" in admin.post("/staff", {"name": "Clinician B", "role": "clinician"}).text
    )
    assert admin.post("/staff", {"name": "admin a", "role": "teacher"}).status_code == 409
    assert admin.post(f"/staff/{ids['Admin A']}/remove").status_code == 409
    token = re.search(r"zafu_staff_[\w-]+", teacher.post("/account").text)[0]
    bearer = {"Authorization": f"Bearer {token}"}
    assert zafu.http.get("/v1/review/me", headers=bearer).json()["role"] == "teacher"
    admin.post(f"/staff/{ids['Teacher A']}/remove")
    assert teacher.get("").url.path == "/review/sign-in"
    assert zafu.http.get("/v1/review/me", headers=bearer).status_code == 401
    assert "staff.remove" in admin.get(f"/audit?subject={ids['Teacher A']}").text
