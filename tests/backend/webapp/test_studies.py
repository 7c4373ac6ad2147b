import threading

import pytest
import uvicorn
from playwright.sync_api import expect

from backend.studies.tables import Participant
from tests.backend.studies.simulated import opened
from tests.harness.chromium import chromium_phone
from tests.harness.processes import free_port, wait_until


@pytest.fixture
def page(zafu, program):
    config = uvicorn.Config(zafu.http.app, port=free_port(), lifespan="off", log_config=None)
    server = uvicorn.Server(config)
    (thread := threading.Thread(target=server.run, daemon=True)).start()
    wait_until(lambda: server.started)
    with chromium_phone(program("chromium"), f"http://127.0.0.1:{config.port}") as phone:
        phone.set_default_timeout(120_000)
        yield phone.new_page()
    server.should_exit = True
    thread.join()


def test_joining_a_study_hides_what_it_pauses_and_withdrawing_brings_it_back(zafu, page):
    def press(name):
        page.get_by_role("button", name=name, exact=True).last.click()

    arms = [{"name": name, "treatment": "static"} for name in ("One", "Other")]
    opened(zafu, arms=arms, consent_text="We count <b>your</b> sits.")
    talk = page.get_by_text("Talk it over")
    page.goto("/")
    press("Get started")
    press("I agree")
    talk.wait_for()
    page.goto("/#/settings/studies")
    page.get_by_text("14 days").click()
    page.get_by_text("We count <b>your</b> sits.").wait_for()
    press("I agree, and want to take part")
    page.get_by_text("GAD-7").wait_for()
    expect(talk).to_have_count(0)

    page.get_by_text("Your study").click()
    page.get_by_role("switch").click()
    press("Withdraw")
    page.get_by_role("dialog").get_by_role("button", name="Withdraw").click()
    page.get_by_text("You have withdrawn").wait_for()
    page.goto("/#/")
    talk.wait_for()
    assert zafu.rows(Participant)[0].data_removed
