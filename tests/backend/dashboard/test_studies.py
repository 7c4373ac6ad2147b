import re
from xml.etree import ElementTree

import numpy as np

from backend.staff.tables import Role
from tests.backend.studies.simulated import Truth, invent, join, store

FORM = {"title": "<b>Calm</b>", "consent_text": "We count\r\nyour sits.", "days": "14"}
FORM |= {"name0": "Library", "treatment0": "static", "name2": "Whole", "treatment2": "full"}
FORM |= {"treatment1": "personal", "questionnaires": "gad-7", "questionnaire_days": "0, 7 14"}


def test_an_admin_designs_opens_reads_and_stops_a_study(zafu, phone, browser):
    admin, random = browser().join("Admin A", Role.ADMIN), np.random.default_rng(0)
    assert admin.get("/studies/new").is_success
    refused = admin.post("/studies/new", FORM | {"days": "5"})
    assert refused.status_code == 422 and "last day, 5" in refused.text and "sits." in refused.text
    here = admin.post("/studies/new", FORM).url.path.removeprefix("/review")
    assert "0, 7, 14" in admin.get(f"{here}/design").text
    assert "Nobody has joined" in admin.post(f"{here}/open").text
    assert "design is fixed" in admin.post(f"{here}/design", FORM).text

    join(phone, study_id := here.rpartition("/")[2])
    page = admin.get(here).text
    assert "Too few participants" in page and ".svg" not in page.partition("<main")[2]
    assert "<b>Calm" not in page + admin.get("/studies").text
    with zafu.runtime.transaction() as db:
        for _ in range(10):
            store(
                db, zafu.runtime, study_id, 15, lambda a: invent(random, a, Truth(), 14, (0, 7, 14))
            )
    page = admin.get(here).text
    plots = re.findall(r'<img src="/review(/studies/plots/[^"]+)"', page)
    assert len(plots) == 5 and "Holm" in page and not re.search(r"\b(nan|None)\b", page)
    for plot in plots[::2]:
        picture = admin.get(plot)
        assert picture.headers["Content-Type"] == "image/svg+xml" and "style" not in picture.text
        assert ElementTree.fromstring(picture.content).tag.endswith("svg")
    assert admin.get(f"{here}/days.csv").text.count("\n") == 1 + 10 * 14

    clinician, teacher = browser().join("Clinician A", Role.CLINICIAN), browser().join()
    assert "Retention" in clinician.get(here).text and ".csv" not in clinician.get(here).text
    refused = teacher.get(here), teacher.get(plots[0]), clinician.get(f"{here}/days.csv")
    assert {each.status_code for each in refused} == {403}
    assert "is stopped" in admin.post(f"{here}/close", {"stop": ""}).text
    assert phone.read("/v1/home")["study"]["status"] == "finished"
