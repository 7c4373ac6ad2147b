import re

from backend.staff.tables import Role
from tests.harness.rounds import ROUND, queue_round

PATH = f"/rating-rounds/{ROUND}"
SCORES = {"alignment": 4, "personalization": 2, "overall": 3}


def test_nothing_shows_an_arm_until_an_admin_closes_the_round(zafu, teacher):
    queue_round(zafu.runtime)
    admin = zafu.reviewer("Admin A", Role.ADMIN)
    orders = [[each["id"] for each in who.get(PATH)["items"]] for who in (teacher, admin)]
    assert orders[0] != orders[1] and set(orders[0]) == set(orders[1])

    script = f"/blind-scripts/{orders[0][0]}"
    seen = [teacher.send("PUT", f"{script}/rating", SCORES), admin.get(PATH)]
    seen.append(teacher.get("/rating-rounds"))
    assert not re.search(r"\b(static|personal|full)\b", str(seen))
    assert seen[0]["next_id"] == orders[0][1] and seen[2]["items"][0]["rated"] == 1
    assert admin.get(script)["own_rating"] is None

    assert teacher.request("POST", f"{PATH}/close").status_code == 403
    assert admin.send("POST", f"{PATH}/close") == admin.send("POST", f"{PATH}/close")
    assert teacher.get(script)["arm"]
    assert teacher.request("PUT", f"{script}/rating", SCORES).json()["code"] == "round_closed"


def test_a_closed_round_gives_means_and_tests_by_arm(zafu, teacher):
    queue_round(zafu.runtime)
    for item in teacher.get(PATH)["items"]:
        rating = f"/blind-scripts/{item['id']}/rating"
        place = int(teacher.send("PUT", rating, SCORES)["passages"][0]["text"][-1])
        teacher.send("PUT", rating, SCORES | {"personalization": place})
    arms = zafu.reviewer("Admin A", Role.ADMIN).send("POST", f"{PATH}/close")["arms"]
    assert [(each["arm"], each["ratings"], each["personalization"]) for each in arms] == [
        ("static", 6, {"mean": 1, "p": None}),
        ("personal", 6, {"mean": 2, "p": 2 / 2**6}),
        ("full", 6, {"mean": 3, "p": 2 / 2**6}),
    ]
    assert arms[2]["overall"] == {"mean": 3, "p": None}
