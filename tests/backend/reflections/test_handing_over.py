def test_what_is_left_of_a_painful_message_is_not_said_back(zafu, phone):
    told = "Frank died in January.", "The days are all right. It is having nobody to talk to."
    session = phone.check_in(minutes=10, reflection_id=zafu.talk(phone, *told)["id"])
    assert not any("you said that" in text for text in zafu.planned(session))
