from tests.harness.phone import CRISIS


def give(phone, session, **answers):
    return phone.post(f"/v1/sessions/{session['id']}/feedback", answers)


def test_how_a_session_went_opens_the_next_conversation(phone):
    session = phone.check_in(technique="rest")
    give(phone, session, stress_before=2, stress_after=8)
    assert give(phone, session, stress_before=8, stress_after=3, engagement=5).is_success
    assert "Rest, and you found that it helped" in phone.reflect()["messages"][0]["text"]


def test_a_technique_that_made_things_worse_is_not_chosen_again_unasked(phone):
    first = phone.check_in(goal="work-break")
    give(phone, first, made_worse=True)
    assert phone.check_in(goal="work-break")["technique"] != first["technique"]
    assert phone.check_in(technique=first["technique"])["technique"] == first["technique"]


def test_its_words_are_triaged_and_can_set_a_limit(zafu, phone):
    session = phone.check_in()
    assert give(phone, session, text="Closing my eyes made me panic").json()["support"] is None
    assert phone.profile()["limits"] == ["closed-eyes"]
    assert give(phone, session, text=CRISIS).json()["support"]["level"] == "crisis"
    assert give(zafu.phone(), session, engagement=3).status_code == 404
    assert give(phone, session, engagement=6).status_code == 422
