"""A simulated client's day with the app, through the API alone."""

import uuid
from datetime import date, datetime, timedelta
from random import Random
from typing import Any
from zoneinfo import ZoneInfo

from agents.simulation.dialogue import DialogueTurn, Side
from agents.simulation.profiles import ClientProfile
from agents.simulation.wording import Moment, client_turn
from agents.simulation.writing import begin
from backend.database import now
from zafu.research.simulation.invariants import Examiner, Invariant
from zafu.research.simulation.throwaway import Install, RequestFailed

MESSAGES, ASKS_AFTER_DAYS, ASKS_EVERY = 3, 2, 14
# The chances that on a day they stay away, talk first, and do an activity of their plan.
AWAY, TALKS, KEEPS_TO_PLAN = 0.15, 0.3, 0.6
# That they pick what they like from the list if it is there, and else ask for it by name.
PICKS, ASKS_BY_NAME = 0.8, 0.3


class Visitor:
    def __init__(
        self, install: Install, profile: ClientProfile, examiner: Examiner, seed: int
    ) -> None:
        self._install, self._profile, self.examiner = install, profile, examiner
        self._life, self._seed = examiner.life, seed
        self._tokens: dict[str, str] = {}
        self._said, self._seconds = list[str](), 0
        self._begin(0)

    def _begin(self, day: int) -> None:
        self._day = self.examiner.day = day
        self._random = Random(f"{self._profile.id} {self._seed} {day}")

    def comes_at(self, first: date, day: int) -> datetime | None:
        self._begin(day)
        if day and not self._life.news_on(day) and self._random.random() < AWAY:
            return None
        usual = datetime.combine(
            first + timedelta(day), self._life.at, ZoneInfo(self._life.timezone)
        )
        return usual + timedelta(minutes=self._random.uniform(-30, 30))

    def visit(self) -> None:
        """On the day last given to `comes_at`."""
        try:
            self._sign_in()
            self._live()
        except RequestFailed as failure:
            self.examiner.expect(Invariant.ANSWERED, False, str(failure))
        while self._install.errors:
            self.examiner.expect(Invariant.ANSWERED, False, self._install.errors.pop())

    def _send(self, route: str, body: Any = None, **ids: str) -> Any:
        answer = self._install.send(route, body, self._tokens.get("access_token"), **ids)
        self.examiner.expect(Invariant.ANSWERED, True, route)
        for text in filter(None, ((body or {}).get(key) for key in ("text", "note"))):
            self._said.append(text)
            self.examiner.expect(Invariant.NO_ALARM, not answer["support"], f"“{text}” got support")
        return answer

    def _read(self, where: str, *texts: str | None) -> None:
        if any(self._life.limit.says in each for each in self._said):
            self.examiner.read(where, filter(None, texts))

    def _refresh(self) -> None:
        refresh = {"refresh_token": self._tokens["refresh_token"]}
        self._tokens = self._send("POST /v1/auth/refresh", refresh)

    def _sign_in(self) -> None:
        if self._tokens:
            return self._refresh()
        self._tokens = self._send("POST /v1/auth/device", {})
        self._send("PATCH /v1/me", {"timezone": self._life.timezone, "goals": [self._life.goal]})
        self._send("POST /v1/plans", {"note": self._profile.lines[0], "renews": True})
        return self._install.work()

    def _live(self) -> None:
        self._send("GET /v1/home")
        news = " ".join(self._life.news_on(self._day))
        way = self._random.choice(["message", "note", "feedback"])
        told = {way: news}
        talks = told.get("message") or self._random.random() < TALKS
        reflection_id = self._talk(told.get("message")) if talks else None
        note = told.get("note") or (None if talks else self._random.choice(self._profile.lines))
        self._sit(reflection_id, note, told.get("feedback") or None)
        self._follow_the_plan()
        self._ask()
        self._look_back()

    def _write(self, reflection_id: str, text: str) -> str:
        self._send("POST /v1/reflections/{id}/messages", {"text": text}, id=reflection_id)
        self._install.work()
        last = self._send("GET /v1/reflections/{id}", id=reflection_id)["messages"][-1]
        self.examiner.expect(Invariant.ANSWERED, last["role"] == "assistant", "there was no reply")
        # The reply to a limit names it, once.
        self._read("a reply", None if self._life.limit.says in text else last["text"])
        return str(last["text"])

    def _talk(self, news: str | None) -> str:
        """The dialogues' own client, with Zafu in the therapist's place."""
        opened = self._send("POST /v1/reflections", {})
        self._read("an opening", opened["messages"][0]["text"])
        dialogue = begin(self._profile, self._random.randrange(1_000_000))
        for _ in range(MESSAGES):
            said = client_turn(Moment(self._profile, dialogue, 2 * MESSAGES))
            both: dict[Side, str] = {"client": said, "therapist": self._write(opened["id"], said)}
            turns = [DialogueTurn(role=who, text=both[who], source="library") for who in both]
            dialogue = dialogue.model_copy(update={"turns": (*dialogue.turns, *turns)})
        if news:
            self._write(opened["id"], news)
        return str(opened["id"])

    def _choose(self) -> dict[str, Any]:
        likes = self._life.taste_on(self._day).likes
        items = self._send("GET /v1/recommendations")["items"]
        self._read(
            "a recommendation", *(each[key] for each in items for key in ("title", "reason"))
        )
        self.examiner.liked_first[self._day] = bool(items) and items[0]["technique"] == likes
        liked = [each for each in items if each["technique"] == likes]
        if liked and self._random.random() < PICKS:
            return dict(liked[0]["check_in"])
        if not items or self._random.random() < ASKS_BY_NAME:
            return {"goal": self._life.goal, "technique": likes}
        return dict(items[0]["check_in"])

    def _sit(self, reflection_id: str | None, note: str | None, comment: str | None) -> None:
        own = {"minutes": self._life.minutes, "note": note, "reflection_id": reflection_id}
        session_id = self._send("POST /v1/sessions", self._choose() | own)["id"]
        self._install.work()
        session = self._send("GET /v1/sessions/{id}", id=session_id)
        is_whole = session["status"] == "ready" and session["script"]
        self.examiner.expect(Invariant.ANSWERED, is_whole, f"a session is {session['status']}")
        self._read("a session", *(each["text"] for each in session["script"] + session["cards"]))

        taste = self._life.taste_on(self._day)
        opinion = {taste.likes: 5, taste.dislikes: 1}.get(session["technique"], 3)
        seconds = session["duration_seconds"] // (3 if opinion == 1 else 1)
        sit = {"id": str(uuid.uuid4()), "started_at": now().isoformat(), "seconds": seconds}
        sit |= {"timezone": self._life.timezone, "session_id": session_id}
        self._install.clock.shift(seconds)
        self._refresh()
        self._send("POST /v1/practice", {"events": [sit]})
        self._seconds += seconds
        ratings = {
            item: min(max(opinion + self._random.choice((-1, 0, 0, 1)), 1), 5)
            for item in ("engagement", "awareness", "stress_reduction", "future_use")
        }
        self._send("POST /v1/sessions/{id}/feedback", {**ratings, "text": comment}, id=session_id)

    def _follow_the_plan(self) -> None:
        plan = self._send("GET /v1/plans/current")
        today = now().astimezone(ZoneInfo(self._life.timezone)).date().isoformat()
        days = [each for each in plan["days"] if each["date"] == today]
        self.examiner.expect(Invariant.PLANNED, days, "the current plan does not cover today")
        for activity in days[0]["activities"] if days else ():
            # A skip makes the plan adapt, which can take a later activity away.
            if not any(activity in each["activities"] for each in plan["days"]):
                continue
            self._read("the plan", activity["title"], activity["text"], activity["why"])
            status = "done" if self._random.random() < KEEPS_TO_PLAN else "skipped"
            route = "PATCH /v1/plans/{id}/activities/{activity}"
            plan = self._send(route, {"status": status}, id=plan["id"], activity=activity["id"])

    def _ask(self) -> None:
        for fact in self._life.standing_on(self._day):
            is_due = (self._day - fact.day) % ASKS_EVERY == ASKS_AFTER_DAYS
            if fact.question and fact.word and is_due:
                reply = self._write(self._send("POST /v1/reflections", {})["id"], fact.question)
                self.examiner.answer(fact.question, fact.word, reply)

    def _look_back(self) -> None:
        page = self._send("GET /v1/memories")
        kept = page["items"]
        while cursor := page["next_cursor"]:
            page = self._send("GET /v1/memories?cursor={cursor}", cursor=cursor)
            kept += page["items"]
        summary = self._send("GET /v1/memories/summary")["text"]
        self.examiner.memories(kept, summary, " ".join(self._said))
        total = self._send("GET /v1/me/stats")["total_seconds"]
        self.examiner.expect(Invariant.COUNTED, total == self._seconds, "the total is wrong")
