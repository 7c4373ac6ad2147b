"""Decide what a reply will do. Code steers the conversation, and a model only words parts of it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from agents.memory.harsh import is_hard_on_themselves
from agents.memory.painful import is_painful
from agents.memory.typed import plain
from agents.reflection.intents import Intent, has_parked, intent_of, question_in
from agents.reflection.lines import (
    as_a_wish,
    clause_of,
    line,
    said_before,
    topic_in,
    when,
)
from agents.reflection.opening import citation_of
from agents.reflection.situation import Plan, Remembered, Situation, Sources
from agents.triage.verdict import OVERWHELMED, Level
from meditation.checks.finding import phrases
from meditation.checks.practice import heeds

# The user's turn at which a session is offered, and how many more pass before it is again.
OFFER_AT, OFFER_AGAIN_AFTER = 3, 5
# Cosines. A memory that was asked for needs less than one that is volunteered, and a painful one
# must be plainly what was asked for.
ASKED_FOR, VOLUNTEERED, PAINFUL_ASKED_FOR = 0.3, 0.5, 0.55
MOST_RECALLED = 2
GOOD_MOODS = ("calm", "happy")
NOT_SO = phrases(
    r"not|no|never|nothing|wish|used to|was|were|felt|if|want|like to|hardly|barely|but"
)
SOMETHING_GOOD = phrases(r"great|best|love|happy|glad|better|fine|lovely|proud|killed it")
LIMIT_NAMES = {"breath": "the breath", "closed-eyes": "closed eyes", "imagery": "imagery"}
IN_GENERAL = phrases(r"about me|last time|before|earlier|anything|so far|we talk\w*")
ABOUT_SOMETHING = phrases(r"my|about (?!me\b|last|before)\w+")
FIXED = {Intent.WHAT_ARE_YOU: "what_i_am", Intent.MEDICAL: "medical", Intent.PROMISE: "no_promises"}
SMALL_TALK = {
    Intent.GREETING: ("greeting", "ask_now"),
    Intent.THANKS: ("thanks", "ask_more"),
    Intent.UNSURE: ("unsure", "ask_need"),
    Intent.YES: ("heard", "ask_more"),
    Intent.NO: ("heard", "ask_more"),
    Intent.DECISION: ("not_mine_to_decide", "ask_gently"),
    Intent.IT_HURTS: ("it_hurts", "ask_need"),
    Intent.MISHEARD: ("misheard", "ask_again"),
    Intent.SELF_DOUBT: ("hard_on_self", "ask_gently"),
}


def plan_reply(situation: Situation, sources: Sources) -> Plan:
    return _Planner(situation, sources).plan()


class _Planner:
    def __init__(self, situation: Situation, sources: Sources) -> None:
        self.given, self.sources = situation, sources
        self.text, self.cautions = situation.text, situation.cautions
        replies = [turn for turn in situation.earlier if turn.role == "assistant"]
        self.said, self.moves = [turn.text for turn in replies], [turn.move for turn in replies]
        self.is_a_wish = bool(replies) and replies[-1].aim == "need"
        self.whole_text = as_a_wish(self.text) if self.is_a_wish else self.text

    def line(self, name: str, **values: object) -> list[str]:
        return line(name, self.said, **values)

    def fixed(self, name: str, ask: str | None = None) -> Plan:
        question, aim = (self.line(ask)[0], ask.removeprefix("ask_")) if ask else (None, None)
        return Plan(name, lambda: self.line(name), question=question, aim=aim)

    def limits_noted(self) -> list[str]:
        """By name, so that one set by mistake is noticed."""
        names = [LIMIT_NAMES.get(each, f"your {each}") for each in sorted(self.given.limits_said)]
        return self.line("limit_set", what=" and ".join(names)) if names else []

    def plan(self) -> Plan:
        given, intent = self.given, intent_of(self.text)
        offers = [move.endswith("offer") for move in self.moves]
        if given.level == Level.CRISIS:
            return self.fixed("still_here")
        if given.own_level:
            return self.fixed("concern", "ask_need")
        if not given.judged:
            return self.fixed("unread")
        if intent == Intent.FORGET:
            return self.fixed("forgotten", "ask_now")
        if "driving" in given.marks and not has_parked(self.text):
            return self.fixed("driving")
        if given.limits_said and intent != Intent.BEGIN:
            asking = self.fixed("limit_set", "ask_need")
            return self.towards_a_session(replace(asking, lead=self.limits_noted))
        if intent == Intent.LIFT and self.cautions:
            return self.fixed("lift_in_profile", "ask_now")
        if intent == Intent.NO_QUESTIONS:
            return self.with_suggestion(self.fixed("no_questions"), "quiet_offer", says_so=True)
        if given.marks & OVERWHELMED and intent == Intent.SHARE:
            return self.with_suggestion(self.fixed("overwhelmed"), "overwhelmed_offer")
        if "medicines" in given.marks and (intent != Intent.SHARE):
            return self.fixed("medical", "ask_gently")
        if intent == Intent.BEGIN or (intent == Intent.YES and any(offers)):
            lead = self.limits_noted() + self.line("begin")
            return self.with_suggestion(Plan("begin", lambda: lead), "begin")
        if intent == Intent.KEEP_TALKING or (intent == Intent.NO and any(offers[-1:])):
            return self.fixed("keep_talking", "ask_more")
        if intent == Intent.GOODBYE:
            return self.fixed("goodbye")
        return self.towards_a_session(self.response(intent))

    def response(self, intent: Intent) -> Plan:
        if intent in FIXED:
            return self.fixed(FIXED[intent], "ask_now")
        if intent in SMALL_TALK:
            return self.fixed(*SMALL_TALK[intent])
        if intent == Intent.PRACTISED:
            return self.history()
        if intent in (Intent.SAID_BEFORE, Intent.ABOUT_ME) and (plan := self.recollection(intent)):
            return plan
        return self.reflection() if intent in (Intent.SHARE, Intent.LIFT) else self.answer()

    def towards_a_session(self, plan: Plan) -> Plan:
        """The opening is the first of `moves`, so their number is that of the user's turns."""
        paused = ("offer", "keep_talking", "begin")
        since = next(
            (n for n, move in enumerate(reversed(self.moves), 1) if move.endswith(paused)), 0
        )
        if since >= OFFER_AGAIN_AFTER or (not since and len(self.moves) >= OFFER_AT):
            return self.with_suggestion(plan, f"{plan.move}_offer", says_so=True)
        return plan

    def with_suggestion(self, plan: Plan, move: str, *, says_so: bool = False) -> Plan:
        if (suggested := self.sources.suggest()) is None:
            return plan
        suggestion, technique = suggested
        offer = self.line("offer", minutes=suggestion.minutes, technique=technique) * says_so
        return replace(plan, move=move, question=None, aim=None, offer=offer, suggestion=suggestion)

    @cached_property
    def mood(self) -> str | None:
        """None where the words point both ways, since the encoder overlooks a "not" or a "but"."""
        mood, said = self.sources.mood(self.text), plain(self.text)
        doubt = NOT_SO if mood in (*GOOD_MOODS, "okay") else SOMETHING_GOOD
        return None if doubt.search(said) else mood

    def reflection(self) -> Plan:
        # The cautious reading decides what is withheld. Condolence takes a surer one.
        guarded, harsh = self.sources.is_painful(self.text), is_hard_on_themselves(self.text)
        painful = guarded and (is_painful(self.text, None) or self.mood in ("sad", "lonely"))
        shared = sum(move.startswith("reflect") for move in self.moves)
        aim = ("experience", "need")[shared] if shared < 2 else "more"
        if aim == "experience" and (painful or harsh):
            aim = "gently"
        elif aim == "experience" and self.mood in GOOD_MOODS:
            aim = "good"
        elif aim == "experience" and self.mood in (None, "okay"):
            aim = "plainly"

        def lead() -> list[str]:
            if painful or harsh:
                return self.line("hard_on_self" if harsh else "painful")
            if clause := clause_of(self.whole_text, self.cautions):
                return self.line("echo", clause=clause)
            if self.mood and self.mood != "okay" and not self.is_a_wish:
                return self.line(self.mood)
            topic = topic_in(self.text, self.cautions)
            return self.line("on_your_mind", topic=topic) if topic else self.line("heard")

        related = [] if guarded else self.related()
        linked = "reflect_link" in self.moves or not related or related[0].similarity < VOLUNTEERED
        link = [] if linked else self.retold(related[:1])
        return Plan(
            "reflect_link" if link else "reflect",
            lead,
            link=link,
            question=self.line(f"ask_{aim}")[0],
            task=None if "medicines" in self.given.marks else "reflect",
            aim=aim,
            message=self.whole_text,
            grounds=[self.dated(each) for each in related],
            delicate=painful or harsh,
            citations=[citation_of(related[0], self.given.now)] if link else [],
        )

    def related(self) -> list[Remembered]:
        """What may be volunteered: from other conversations, and never painful."""
        found = self.sources.recall(self.text, False) if self.given.remembers else []
        usable = (each for each in found if not each.painful and heeds(each.text, self.cautions))
        return [each for each in usable if each.similarity >= ASKED_FOR]

    def retold(self, memories: Sequence[Remembered]) -> list[str]:
        said, last = list[str](), None
        for memory in memories:
            day = when(memory.at, self.given.now)
            said += said_before(memory.text, None if day == last else day, self.cautions)
            last = day
        return said

    def dated(self, memory: Remembered) -> str:
        return f"{when(memory.at, self.given.now)}: {memory.text}"

    def recollection(self, intent: Intent) -> Plan | None:
        found = self.asked_for() if self.given.remembers else []
        found = [memory for memory in found if self.retold([memory])][:MOST_RECALLED]
        if not found:
            nothing = "nothing_remembered" if self.given.remembers else "memory_is_off"
            asks_notes = intent == Intent.ABOUT_ME and self.sources.look_up(self.text, "")
            return None if asks_notes else self.fixed(nothing, "ask_now")
        return Plan(
            "recall",
            lambda: self.retold(found),
            question=self.line("ask_since")[0],
            task="recall",
            grounds=[self.dated(each) for each in found],
            delicate=True,
            citations=[citation_of(each, self.given.now) for each in found],
        )

    def asked_for(self) -> list[Remembered]:
        asked = self.text.lower()
        found = self.sources.recall(self.text, True)
        found = [each for each in found if each.text.lower().rstrip(".") not in asked]
        in_period = [each for each in found if each.in_period and not each.painful]
        if not ABOUT_SOMETHING.search(asked) and (in_period or IN_GENERAL.search(asked)):
            return in_period or [each for each in self.sources.latest() if not each.painful]
        near = [m for m in found if m.similarity >= (PAINFUL_ASKED_FOR if m.painful else ASKED_FOR)]
        return [each for each in near if each.similarity >= 0.8 * near[0].similarity]

    def history(self) -> Plan:
        practice = self.sources.practice()
        if not (practice.last and practice.last_at):
            return self.fixed("never_sat" if self.given.remembers else "memory_is_off", "ask_now")
        at = when(practice.last_at, self.given.now)
        said = self.line(
            "last_sat", when=at, minutes=practice.last_minutes, technique=practice.last
        )
        if practice.sessions > 1:
            said += self.line("sat_in_all", count=practice.sessions, technique=practice.usual)
        if practice.helped:
            said += self.line("helped_most", technique=practice.helped)
        return Plan("history", lambda: said, question=self.line("ask_need")[0])

    def answer(self) -> Plan:
        asked = (turn.text for turn in reversed(self.given.earlier) if turn.role == "user")
        question, before = question_in(self.text) or self.text, next(asked, "")
        rest = self.text.replace(question, "").strip()
        passages = self.sources.look_up(question, rest or before)
        if not passages:
            return self.fixed("no_note", "ask_now")
        best = passages[0]
        return Plan(
            "answer",
            lambda: [*best.sentences],
            question=self.line("ask_after_answer")[0],
            task="answer",
            grounds=[" ".join(best.sentences)],
            delicate=is_painful(self.text, None),
            citations=[best.citation],
        )
