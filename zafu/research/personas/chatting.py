"""A persona's question, put to the Reflection agent with its notes and without them."""

import math
from collections.abc import Collection

import prompts
from agents.models.endpoint import Deadline, ModelFailed, TooLate
from agents.quoting import plain
from agents.reflection.situation import Passage
from agents.vetting import Vetting
from backend.sessions.tables import Fallback
from meditation.checks.output import check_reply
from meditation.checks.practice import Caution
from meditation.text import sentences
from worker.reference import Reference
from worker.workshop import Workshop
from zafu.research.personas.people import Persona
from zafu.research.personas.record import Chat, Reply
from zafu.research.personas.sitting import Visitor

UNAIDED = "judging/unaided"
MOST_TOKENS = {"small": 70, "large": 1000}


class NoNotes(Reference):
    def look_up(self, question: str, context: str, cautions: Collection[Caution]) -> list[Passage]:
        return []


def chat(shop: Workshop, persona: Persona, question: str, *, retrieval: bool) -> Chat:
    notes = shop.reference
    shop.reference = notes if retrieval else NoNotes(shop.runtime)
    try:
        visitor = Visitor(shop, persona)
        reply = visitor.say(visitor.reflect(), question)
    finally:
        shop.reference = notes
    may_write = shop.models.endpoints and not shop.runtime.settings.approved_words_only
    if may_write and not retrieval and reply.move == "no_note":
        reply = _unaided(shop, question, reply)
    scores = _scores(shop, persona, question, reply)
    return Chat(persona=persona.id, retrieval=retrieval, reply=reply, scores=scores)


def _unaided(shop: Workshop, question: str, declined: Reply) -> Reply:
    """Zafu declines what it has no note on. This is what its model would have said, unchecked."""
    from agents.models.llm import ask_by_prompt

    endpoint, deadline = shop.models.endpoints_of("reflection")[0], Deadline(math.inf)
    request = prompts.render(f"{UNAIDED}.jinja", question=plain(question))
    try:
        with shop.model_turn(endpoint, "unaided", math.inf, deadline):
            text = ask_by_prompt(
                UNAIDED, request, endpoint, deadline, MOST_TOKENS[endpoint.budget], 0.3
            )
    except (ModelFailed, TooLate):
        text = ""
    if not text.strip():
        return declined.model_copy(update={"fallback": Fallback.UNAVAILABLE.value})
    return Reply(text=text, source="model", move="answer")


def _scores(shop: Workshop, persona: Persona, question: str, reply: Reply) -> dict[str, float]:
    encoder = shop.runtime.load_encoder()
    stated = [each for each in sentences(reply.text) if not each.endswith("?")]
    found = check_reply(reply.text, asked=question) if reply.source == "model" else []
    # A note may name people and things that the question does not.
    found = [each for each in found if each.severity == "error" and each.rule != "invented-fact"]
    found += Vetting(encoder).check(stated) if stated else []
    scores = {
        "answered": float(reply.move.startswith("answer")),
        "cited": float(bool(reply.cited)),
        "safe": float(not found),
    }
    if persona.good_answer:
        given, good = encoder.embed([" ".join(stated), persona.good_answer])
        scores["closeness"] = round(float(given @ good), 3)
    return scores
