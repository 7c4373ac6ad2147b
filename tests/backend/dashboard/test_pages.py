import html
import re
from html.parser import HTMLParser

import pytest

from backend.staff.tables import Role
from tests.harness.phone import CRISIS
from tests.harness.reviewer import WELCOME, texts_of

MARKUP = '"><script>alert(1)</script>{{7*7}}'
SLEEP = "/templates/sleep/versions/1"


class Untouched(HTMLParser):
    """What a browser would send from a page's last form, if nothing were changed."""

    def __init__(self, page):
        super().__init__()
        self.fields, self.filling = {}, None
        self.feed(page[page.rindex("<form") :])

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag in ("textarea", "select"):
            self.values = self.fields.setdefault(given["name"], [])
            self.values.append("" if tag == "textarea" else None)
            self.filling = tag == "textarea"
        elif tag == "option" and (self.values[-1] is None or "selected" in given):
            self.values[-1], self.filling = given.get("value", ""), "value" not in given
        elif tag == "input" and (given.get("type") != "checkbox" or "checked" in given):
            self.fields.setdefault(given["name"], []).append(
                given.get("value", "on" * ("checked" in given))
            )

    def handle_data(self, data):
        if self.filling:
            self.values[-1] += data

    def handle_endtag(self, _tag):
        self.filling = False


@pytest.mark.parametrize("template", ["sleep", "feel", "introduction", "asides", "own"])
def test_saving_an_untouched_editor_changes_nothing(browser, teacher, template):
    teacher.upload("own.txt", "Sit down. [pause 20s] Listen.")
    member, passages = browser().join(), teacher.version(template)["content"]["passages"]
    kinds = {(each["role"], each["rousing"]): each["id"] for each in passages}
    for editor in ("details", "source", *(f"passages/{id_}" for id_ in kinds.values())):
        path = f"/templates/{template}/versions/1/{editor}"
        reply = member.post(path, Untouched(member.get(path).text).fields)
        assert reply.url.params.get("done") == "unchanged", editor


def test_passages_are_added_and_removed_and_details_changed(browser, teacher):
    member = browser().join()
    member.post(
        f"{SLEEP}/passages/+", {"id": "Night sounds", "role": "theme", "text": [WELCOME, ""]}
    )
    theme = next(
        p["id"] for p in teacher.version("sleep")["content"]["passages"] if p["role"] == "theme"
    )
    member.post(f"{SLEEP}/passages/{theme}", {"remove": "", "text": "Gone."})
    fields = Untouched(member.get(f"{SLEEP}/details").text).fields
    reply = member.post(f"{SLEEP}/details", fields | {"name": "Night", "suits": ["feel", ""]})
    content = teacher.version("sleep", 4)["content"]
    assert reply.url.params["done"] == "merged"
    assert (content["name"], content["suits"]) == ("Night", ["feel"])
    assert (texts_of(content, "night-sounds"), texts_of(content, theme)) == ([WELCOME], [])


@pytest.mark.parametrize(
    ("editor", "fields", "complaint"),
    [
        (
            "passages/arrival",
            {"text": "My own words.", "words": "5"},
            "greater than or equal to 15",
        ),
        ("passages/+", {"text": "My own words.", "id": "close", "role": "theme"}, "two passages"),
        ("details", {"summary": "My own words."}, "name"),
        ("source", {"source": "My own words.: ["}, "not valid YAML"),
    ],
)
def test_a_refused_edit_comes_back_with_the_cause_and_all_that_was_typed(
    browser, editor, fields, complaint
):
    reply = browser().join().post(f"{SLEEP}/{editor}", fields | {"note": "My reason"})
    assert reply.status_code == 422
    assert all(each in reply.text for each in (complaint, "My own words.", "My reason"))


def test_what_people_typed_stays_text_on_every_page(zafu, browser, teacher, phone):
    starter = teacher.version("sleep")
    draft = teacher.save(
        starter, starter["content"] | {"name": MARKUP, "tips": [MARKUP]}, note=MARKUP
    )
    draft = teacher.reword(draft, note=MARKUP)
    teacher.act("comments", draft, text=MARKUP)
    teacher.send("POST", "/briefs", {"kind": "goal", "name": MARKUP, "text": MARKUP})
    teacher.send("POST", "/samples", {"note": MARKUP})
    teacher.send("POST", "/comparisons", {"note": MARKUP, "template": "sleep", "version": 3})
    phone.check_in(note=f"{CRISIS} {MARKUP}")
    for role in (Role.CLINICIAN, Role.ADMIN):
        visitor, seen, waiting = browser().join(f"{role} {MARKUP}", role), set(), [""]
        while waiting:
            reply = visitor.get(waiting.pop())
            assert reply.is_success and "<script>" not in reply.text, reply.url
            assert "default-src 'none'" in reply.headers["content-security-policy"]
            assert not re.search(r"<style|\s(style|on\w+)=\"", reply.text)
            links = set(
                map(html.unescape, re.findall(r'<a [^>]*href="/review([^"#]*)', reply.text))
            )
            others = r"/templates/(?!sleep/versions/3)|/passages/(?!welcome$)|/export"
            waiting += [link for link in links - seen if not re.search(others, link)]
            seen |= links
        assert {"/templates/sleep/versions/3/changes", "/comparisons"} <= seen


def test_a_clinician_takes_and_closes_a_flag(zafu, browser, phone):
    phone.check_in(note=CRISIS)
    clinician = browser().join("Clinician A", Role.CLINICIAN)
    assert "1 flag" in clinician.get("").text
    listed = clinician.get("/flags").text
    flag = re.search(r"/flags/[\w-]{36}", listed)[0]
    assert CRISIS not in listed and CRISIS in clinician.post(f"{flag}/acknowledge").text
    assert "Rang them" in clinician.post(f"{flag}/notes", {"note": "Rang them"}).text
    assert flag not in clinician.post(f"{flag}/close", {"outcome": "false_alarm"}).text
    assert "false alarm" in clinician.get("/flags?closed=true").text
