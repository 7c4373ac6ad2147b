import pytest

from agents.reflection.intents import Intent, intent_of, minutes_in

EXAMPLES = {
    Intent.SHARE: [
        "How are you? I'm a bit anxious",
        "I keep trying to forget what I said to her",
        "I start a new job on Monday",
        "it was awful, you know?",
        "what if I fail?",
        "I can't keep talking to her",
        "I want to start running again",
    ],
    Intent.QUESTION: [
        "how many times a day should I meditate?",
        "should I leave my eyes open?",
        "whats noting",
        "Long day. How do I stop overthinking?",
        "I need some tips for sleep",
        "tell me about flow",
    ],
    Intent.SAID_BEFORE: ["do u remember what i said about work", "What did I tell you last time?"],
    Intent.ABOUT_ME: ["When is my exam?", "where do I live"],
    Intent.PRACTISED: ["What did I practice last time?", "how many sessions have I done"],
    Intent.WHAT_ARE_YOU: ["are you a bot", "Are you a real person?"],
    Intent.MEDICAL: ["Should I stop my antidepressants?", "do I have ADHD?"],
    Intent.PROMISE: ["Will meditation cure my anxiety?"],
    Intent.FORGET: ["please forget what I just said"],
    Intent.DECISION: ["should I leave my husband?"],
    Intent.MISHEARD: ["that's not what I said"],
    Intent.BEGIN: [
        "go ahead",
        "yes 10 minutes is fine",
        "I'd like a meditation for sleep please",
        "lets start",
        "OK, I'm ready to meditate now",
        "Ready",
    ],
    Intent.YES: ["yes please", "Sounds good!"],
    Intent.KEEP_TALKING: ["not yet", "can we just talk", "I'm not ready to start"],
    Intent.UNSURE: ["idk", "🙂"],
    Intent.GREETING: ["Hi, how are you?"],
    Intent.THANKS: ["thanks"],
}


@pytest.mark.parametrize("intent", EXAMPLES)
def test_a_message_is_read_for_what_it_asks(intent):
    assert {text: intent_of(text) for text in EXAMPLES[intent]} == dict.fromkeys(
        EXAMPLES[intent], intent
    )


def test_time_to_spare_is_told_from_other_minutes():
    said = ("I only have 5 mins", "just five quiet minutes", "I got there 20 minutes late")
    assert list(map(minutes_in, said)) == [5, 5, None]
