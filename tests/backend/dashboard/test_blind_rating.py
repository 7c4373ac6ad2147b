import re

from backend.staff.tables import Role
from tests.harness.rounds import ROUND, queue_round

PAGE = f"/ratings/rounds/{ROUND}"
SCORES = {"alignment": "4", "personalization": "2", "overall": "3"}


def test_a_round_is_rated_script_by_script_and_then_shown_by_arm(zafu, browser):
    queue_round(zafu.runtime, personas=1)
    admin = browser().join("Admin A", Role.ADMIN)
    assert PAGE in admin.get("/ratings").text
    page = admin.get(re.search(r"/ratings/scripts/[\w-]+", admin.get(PAGE).text)[0])
    for _ in range(3):
        assert "&lt;b&gt;Invented" in page.text
        assert not re.search(r"\b(static|personal|full)\b(?!/)", page.text, re.IGNORECASE)
        page = admin.post(page.url.path.removeprefix("/review"), SCORES)
    assert "You have rated 3 of 3" in page.text
    assert "Static</th><td>1</td><td>1</td>" in admin.post(f"{PAGE}/close").text
