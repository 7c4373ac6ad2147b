"""A persona uses Zafu, through the services and jobs that a listener's requests reach."""

from sqlmodel import delete

from backend.accounts import profile
from backend.accounts.schemas import ProfileUpdate
from backend.accounts.tables import User
from backend.database import Db, new_id
from backend.jobs.kinds import JobKind
from backend.jobs.service import owed_for
from backend.jobs.tables import Job
from backend.reflections import conversation
from backend.reflections import service as reflections
from backend.safety.unscreened import Unscreened
from backend.sessions import service as sessions
from backend.sessions.presenting import personalization_of
from backend.sessions.schemas import SessionCreate
from backend.sessions.sitting import Sitting, owned_by, sits_by_technique, windows_of
from backend.studies.arms import Feature, Treatment
from meditation.audio.frames import seconds_in
from meditation.pace import Guidance, Pace
from meditation.text import spoken
from worker.personalizing import personalize
from worker.replying import reply
from worker.workshop import Workshop
from zafu.research.personas.people import Persona
from zafu.research.personas.record import Passage, Reply, Run, Script

PATIENCE = 86_400.0
REPORTED = {"source", "fallback", "move"}


class Visitor:
    """One persona's own new account."""

    def __init__(self, shop: Workshop, persona: Persona) -> None:
        self._shop, self._runtime, self._persona, self.id = shop, shop.runtime, persona, new_id()
        with self._runtime.transaction() as db:
            db.add(User(id=self.id, wrapped_key=self._runtime.keyring.new_wrapped_key()))
            db.flush()
            stated = ProfileUpdate(experience=persona.experience, goals=[persona.goal])
            profile.change(db, self._runtime, self.id, stated)

    def reflect(self) -> str:
        with self._runtime.transaction() as db:
            return reflections.begin(db, self._runtime, self.id, None)

    def say(self, reflection_id: str, text: str) -> Reply:
        runtime = self._runtime
        with runtime.transaction() as db:
            talk = conversation.owned_by(db, runtime, self.id, reflection_id)
            reflections.receive(db, runtime, talk, Unscreened(text), None)
        reply(self._shop, reflection_id)
        with runtime.transaction() as db:
            said = conversation.owned_by(db, runtime, self.id, reflection_id).messages(db, 1)[0][1]
        cited = [each.title for each in said.citations]
        return Reply(text=said.text, cited=cited, **said.model_dump(include=REPORTED))

    def sit(self, arm: Treatment, minutes: int) -> Run:
        persona, runtime = self._persona, self._runtime
        for note in persona.earlier:
            self._check_in(arm, minutes, note=note)
        talk = self.reflect() if Feature.REFLECTIONS in arm.features else None
        replies = [self.say(talk, answer) for answer in persona.answers] if talk else []
        session_id, is_written = self._check_in(
            arm, minutes, note=persona.note, mood=persona.mood, reflection_id=talk
        )
        if is_written:
            personalize(self._shop, session_id)
        with runtime.transaction() as db:
            sitting = owned_by(db, runtime, self.id, session_id)
            made = personalization_of(sitting, windows_of(db, session_id))
            script = _script(db, sitting, minutes)
        return Run(
            persona=persona.id,
            arm=arm,
            goal=persona.goal,
            script=script,
            replies=replies,
            written=made.written,
            stood_in={cause.value: count for cause, count in made.fallbacks.items()},
        )

    def _check_in(self, arm: Treatment, minutes: int, **said: str | None) -> tuple[str, bool]:
        """The session, and whether a model is to write for it."""
        asked = SessionCreate.model_validate(
            said | {"minutes": minutes, "goal": self._persona.goal}
        )
        with self._runtime.transaction() as db:
            session_id = sessions.create(
                db, self._runtime, user_id=self.id, asked=asked, patience=PATIENCE, treatment=arm
            )
        with self._runtime.transaction() as db:
            owed = {job.kind for job in owed_for(db, session_id)}
            # Nothing will be spoken, and a queue of waiting jobs would read as overload.
            db.exec(delete(Job))
        return session_id, JobKind.PERSONALIZE in owed


def _script(db: Db, sitting: Sitting, minutes: int) -> Script:
    row, passages = sitting.row, []
    for window in windows_of(db, row.id):
        plan, content = sitting.plan(window), sitting.content(window)
        clips = content.clips if content else []
        written = " ".join(each.text or "" for each in clips if each.source == "model")
        passages.append(
            Passage(
                start=round(seconds_in(window.start), 2),
                seconds=round(seconds_in(window.frames), 2),
                role=plan.role,
                wording=written or next(iter(plan.wordings), ""),
                notice=spoken(plan.notice or ""),
                source="model" if written else "library",
            )
        )
    return Script(
        goal=row.goal,
        technique=row.technique,
        minutes=minutes,
        guidance=Guidance(row.guidance),
        pace=Pace(row.pace),
        sits=sits_by_technique(db, row.user_id).get(row.technique, 1) - 1,
        passages=passages,
    )
