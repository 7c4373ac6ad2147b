import re

from playwright.sync_api import expect

from tests.harness.chromium import chromium_page
from tests.harness.reviewer import WELCOME

UNSAFE = "This will cure your anxiety."
PATIENCE = 120_000


def tab_to(page, name):
    """Press Tab until the control with this name has the focus, which must be seen."""
    named = """() => { const it = document.activeElement;
        return (it.ariaLabel || it.labels?.[0]?.innerText || it.innerText || "").trim(); }"""
    for _ in range(200):
        page.keyboard.press("Tab")
        if page.evaluate(named).startswith(name):
            assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
            return
    raise AssertionError(f"the keyboard never reaches {name}")


def follow(page, name):
    tab_to(page, name)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def rewrite(page, text):
    follow(page, "Edit welcome")
    expect(page.get_by_label("Wording 1")).to_be_focused()
    page.keyboard.press("Control+A")
    page.keyboard.insert_text(text)
    follow(page, "Save and send for review")


def test_a_teacher_edits_hears_approves_and_rates_by_keyboard(install, program, tmp_path):
    zafu, complaints = install(), []
    with zafu.serve() as http, chromium_page(program("chromium")) as page:
        page.set_default_timeout(PATIENCE)
        page.on("console", lambda said: said.type == "error" and complaints.append(said.text))
        page.on("pageerror", lambda error: complaints.append(error.message))
        zafu.env["ZAFU_PUBLIC_URL"] = str(http.base_url)
        page.goto(zafu.run("staff", "invite", "Admin A").stdout.strip())
        for label in ("Choose a password", "The same again"):
            page.get_by_label(label).fill("a long enough password")
        follow(page, "Continue")
        follow(page, "Library")
        follow(page, "Test or interview")

        rewrite(page, UNSAFE)
        expect(page.locator("#p-welcome mark.error")).to_have_text(UNSAFE)
        expect(page.get_by_role("button", name="Approve")).to_have_count(0)
        rewrite(page, WELCOME)
        tab_to(page, "Listen to wording 1 of welcome")
        page.keyboard.press("Enter")
        expect(page.locator("#playing")).to_have_text("Playing.", timeout=PATIENCE)
        follow(page, "Changes")
        expect(page.locator("ins").filter(has_text="corner")).to_be_visible()
        follow(page, "Passages")
        follow(page, "Approve")
        assert "approved" in [goal["review"] for goal in http.get("/v1/catalog").json()["goals"]]

        tab_to(page, "Preview for a persona")
        page.keyboard.press("Enter")
        page.get_by_label("Minutes").fill("3")
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Save the rating").wait_for()
        for _ in range(3):
            tab_to(page, "1")
            page.keyboard.press("ArrowRight")
        follow(page, "Save the rating")
        expect(page.get_by_role("radio", checked=True)).to_have_count(3)

        (tmp_path / "own.md").write_text("# My sit\n\nSit down. (pause) Listen.")
        follow(page, "Upload")
        page.get_by_label("Files").set_input_files(tmp_path / "own.md")
        follow(page, "Read and send")
        follow(page, "own.md")
        expect(page.get_by_role("heading", level=1)).to_have_text(re.compile("My sit"))
        page.set_viewport_size({"width": 340, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") == 340
    assert complaints == []
