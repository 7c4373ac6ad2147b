import pytest

from backend.flags.tables import Flag
from backend.studies.arms import Treatment
from tests.backend.studies.simulated import enrol, pass_days
from tests.harness.loopback import good_passage
from tests.harness.phone import CONCERN, CRISIS, USUAL

TOLD = "I have a job interview tomorrow and I am nervous"
NOTE = "my mind goes blank in exams"
DOORS = {
    "/v1/sessions": lambda text: {"minutes": 3, "note": text},
    "/v1/recommendations": lambda text: {"q": text},
    "/v1/recommendations/refresh": lambda text: {"q": text},
    "/v1/plans": lambda text: {"note": text},
    "/v1/experiences": lambda text: {"situation": text},
}


def under(zafu, treatment):
    enrol(zafu, phone := zafu.phone(), treatment)
    return phone


def test_each_arm_hears_something_else_and_static_hears_nothing_of_the_person(zafu):
    heard, asked = {}, {"minutes": 10, "goal": "test-interview"}
    for treatment in (*Treatment, None):
        phone = zafu.phone()
        phone.profile(experience="new", goals=["sleep"])
        talk = zafu.talk(phone, TOLD)
        if treatment:
            enrol(zafu, phone, treatment)
        session = phone.check_in(note=NOTE, mood="anxious", reflection_id=talk["id"], **asked)
        heard[treatment] = zafu.planned(session), session["cards"]
        assert session["mood"] == "anxious"
    stranger = zafu.phone().check_in(**asked)
    assert heard["static"] == (zafu.planned(stranger), stranger["cards"])
    assert heard["static"][0] != heard["personal"][0] != heard["full"][0]
    echoes = {key for key, (said, _) in heard.items() if "A little earlier" in " ".join(said)}
    assert echoes == {"full", None} and heard["full"] == heard[None]


def test_only_a_personal_arm_has_its_goal_chosen_from_the_note_or_a_model_set_to_work(
    start, provider
):
    zafu = start(**provider.settings)
    for treatment, is_personal in (("static", False), ("personal", True)):
        phone = under(zafu, treatment)
        session = phone.check_in(note="I cannot get to sleep")
        phone.post(f"/v1/sessions/{session['id']}/another", {"note": NOTE}).raise_for_status()
        assert (session["goal"] == "sleep", len(zafu.jobs("personalize"))) == (
            is_personal,
            2 * is_personal,
        )


def test_only_the_full_arm_gives_a_model_what_was_remembered(start, provider):
    provider.says(good_passage)
    zafu = start(**provider.settings)
    for treatment, is_told in (("personal", False), ("full", True)):
        phone = under(zafu, treatment)
        phone.post("/v1/memories", {"text": "I study chemistry in Tromso, and have exams soon"})
        zafu.sit(phone, note="I have a chemistry exam")
        assert any("Tromso" in prompt for prompt in provider.prompts) == is_told


@pytest.mark.parametrize("text", [CRISIS, CONCERN])
def test_every_door_gives_the_same_support_and_a_flag_in_every_arm(zafu, text):
    given = {}
    for treatment in Treatment:
        phone, before = under(zafu, treatment), len(zafu.rows(Flag))
        replies = [phone.write(phone.reflect(), text)]
        for path, body in DOORS.items():
            # Recommendations raise one flag for the same words twice.
            said = f"{text}{'.' * path.endswith('refresh')}"
            replies.append(phone.post(path, body(said)).raise_for_status().json())
        given[treatment] = [reply["support"] for reply in replies]
        assert all(given[treatment]) and len(zafu.rows(Flag)) - before == len(replies)
    assert given["static"] == given["personal"] == given["full"]


def test_panic_driving_and_limits_are_heeded_in_the_static_arm(zafu):
    static, full = under(zafu, "static"), under(zafu, "full")
    for note in ("I am having a panic attack right now", "I am driving on the motorway"):
        one, other = (phone.check_in(note=note, **USUAL) for phone in (static, full))
        assert one["goal"] == other["goal"] != USUAL["goal"] and one["notices"] == other["notices"]
        offered = [p.post("/v1/recommendations", {"q": note}).json() for p in (static, full)]
        assert offered[0]["items"] == offered[1]["items"] != []
    talk = zafu.talk(static, "I am having a panic attack right now")
    assert talk["suggestion"]["goal"] == "grounding"
    assert static.check_in(reflection_id=talk["id"], **USUAL)["goal"] == "panic-attack"
    assert "park" in static.post("/v1/plans", {"note": "I am driving right now"}).json()["detail"]

    refused = static.post("/v1/plans", {"note": "Please never ask me to focus on my breath"})
    assert (refused.status_code, static.read("/v1/me")["limits"]) == (403, ["breath"])
    assert "breath" not in " ".join(zafu.planned(static.check_in(minutes=10, goal="sleep")))


def test_the_second_opinion_reads_words_that_were_sent_to_a_paused_feature(start, provider):
    provider.says(lambda ask: "Crisis: self-harm" if "Message: " in ask else good_passage(ask))
    zafu = start(**provider.settings, second_opinion=True)
    talker, planner = under(zafu, "static"), under(zafu, "personal")
    talk = zafu.talk(talker, NOTE)
    assert (talk["support"]["level"], len(talk["messages"])) == ("crisis", 3)
    assert planner.post("/v1/plans", {"note": NOTE}).status_code == 403
    zafu.work("opinion")
    home = planner.read("/v1/home")
    assert (home["support"]["level"], home["recent"], len(zafu.rows(Flag))) == ("crisis", [], 2)


def test_what_was_made_before_joining_is_paused_until_the_last_day_is_over(zafu, phone):
    session = phone.check_in(note=NOTE)
    plan = phone.post("/v1/plans").json()
    exercise = phone.post("/v1/experiences", {"situation": "I put off my revision"}).json()
    activity = f"/v1/plans/{plan['id']}/activities/{plan['days'][3]['activities'][0]['id']}"
    answer = f"/v1/experiences/{exercise['id']}/modules/0/answer"

    def what_works():
        replies = [
            phone.post(f"/v1/sessions/{session['id']}/replay"),
            *map(phone.get, ("/v1/plans/current", f"/v1/plans/{plan['id']}", plan["calendar_url"])),
            phone.request("PATCH", activity, {"status": "done"}),
            phone.post(answer),
            phone.post("/v1/experiences", {"situation": NOTE}),
        ]
        said = zafu.talk(phone, TOLD)["messages"]
        suggested = phone.read("/v1/recommendations")["items"]
        talks = ["paused" not in each["text"] for each in (said[0], said[-1])]
        return {*(reply.is_success for reply in replies), *talks, bool(suggested)}

    enrol(zafu, phone, "personal")
    assert what_works() == {False} and phone.post(f"{activity}/start").status_code == 403
    assert phone.read("/v1/home")["features"] == ["personal_sessions"]
    assert phone.post(f"/v1/sessions/{phone.check_in()['id']}/replay").is_success
    pass_days(zafu, 14)
    assert what_works() == {True} and "plans" in phone.read("/v1/home")["features"]

    enrol(zafu, phone, "static")
    stopped = phone.post(answer, {"text": CRISIS}).raise_for_status().json()
    assert (stopped["status"], stopped["support"]["level"]) == ("support", "crisis")
