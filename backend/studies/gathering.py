"""From the product's own tables to the participants' records, in a fixed number of queries."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from sqlalchemy import ColumnElement
from sqlalchemy.orm import Mapped, defer
from sqlmodel import and_, col, select

from backend.accounts.tables import User
from backend.database import Db, now
from backend.encryption import Keyring, UserKey
from backend.feedback.schemas import Ratings
from backend.feedback.tables import Avoided, Feedback
from backend.practice.tables import Sit
from backend.questionnaires.instruments import instruments
from backend.questionnaires.sealed import Scored
from backend.questionnaires.tables import ResponseRow
from backend.runtime import Runtime
from backend.sessions.tables import SessionRow, Status
from backend.studies.design import StudyDesign, design_of
from backend.studies.joining import standing_of
from backend.studies.records import Measure, Record, Score
from backend.studies.tables import Participant, StudyRow
from backend.studies.timetable import spans_of

SHORTEST_SIT = 60


@dataclass(frozen=True)
class Gathered:
    design: StudyDesign
    records: list[Record]
    """In the order of their pseudonyms, which says nothing of when they joined."""
    measures: list[Measure] = field(default_factory=list)
    erased: int = 0

    @property
    def usable(self) -> list[Record]:
        return [record for record in self.records if not record.data_removed]


class _Person:
    def __init__(self, part: Participant, wrapped_key: bytes, keyring: Keyring) -> None:
        self.part, self._wrapped_key, self._keyring = part, wrapped_key, keyring
        reached = min(now(), part.ends_at)
        self.until = min(reached, part.withdrew_at or reached)
        self.record = Record(
            pseudonym=part.pseudonym,
            arm=part.arm,
            status=standing_of(part),
            data_removed=part.data_removed,
            rejoined=part.agreed_at != part.joined_at,
            reached=max((reached - part.joined_at).days, 0),
            observed=max((self.until - part.joined_at).days, 0),
        )

    @cached_property
    def key(self) -> UserKey:
        return self._keyring.unwrap(self._wrapped_key)

    def day_of(self, at: datetime) -> int | None:
        return (at - self.part.joined_at).days + 1 if at < self.until else None


class _Cohort:
    def __init__(self, db: Db, runtime: Runtime, study: StudyRow) -> None:
        self._db, self._study_id = db, study.id
        query = select(Participant, User.wrapped_key).join(User)
        query = query.options(defer(Participant.consent_text))  # type: ignore[arg-type]
        found = db.exec(query.where(Participant.study_id == study.id))
        self.everyone = [_Person(part, key, runtime.keyring) for part, key in found]
        # Someone may join between two queries, so a row's user need not be here.
        self._people = {p.part.user_id: p for p in self.everyone if not p.part.data_removed}

    def _since_joining(self, user_id: Mapped[str], at: Mapped[datetime]) -> ColumnElement[bool]:
        """What to join `Participant` on."""
        theirs = Participant.study_id == self._study_id, col(Participant.user_id) == user_id
        return and_(*theirs, at >= Participant.joined_at)

    def _during(self, user_id: Mapped[str], at: Mapped[datetime]) -> ColumnElement[bool]:
        return and_(self._since_joining(user_id, at), at < Participant.ends_at)

    def _placed(self, user_id: str, at: datetime) -> tuple[_Person, int] | None:
        person = self._people.get(user_id)
        return (person, day) if person and (day := person.day_of(at)) else None

    def count_sessions(self) -> None:
        """A session counts on each day that it was sat. With no sit, on the day it was made."""
        db, own = self._db, SessionRow
        sits = select(Sit.user_id, Sit.started_at, Sit.session_id, Sit.id).outerjoin(own)
        sits = sits.join(Participant, self._during(col(Sit.user_id), col(Sit.started_at)))
        sits = sits.where(Sit.seconds >= SHORTEST_SIT, col(own.goal).is_distinct_from("grounding"))
        counted, sat = set[tuple[str, str, int]](), set[str | None]()
        for user_id, at, session_id, sit_id in db.exec(sits):
            if placed := self._placed(user_id, at):
                counted.add((user_id, session_id or sit_id, placed[1]))
                sat.add(session_id)
        made = select(own.user_id, own.created_at, own.id)
        made = made.join(Participant, self._during(col(own.user_id), col(own.created_at)))
        begun = col(own.status).in_([Status.READY, Status.RENDERING])
        for user_id, at, id_ in db.exec(
            made.where(begun, ~col(own.imported), own.goal != "grounding")
        ):
            if id_ not in sat and (placed := self._placed(user_id, at)):
                counted.add((user_id, id_, placed[1]))
        for user_id, _, day in counted:
            self._people[user_id].record.sessions[day] += 1

    def read_feedback(self) -> None:
        given = select(Feedback.user_id, Feedback.at, Feedback.answers).join(SessionRow)
        given = given.join(Participant, self._during(col(Feedback.user_id), col(Feedback.at)))
        for user_id, at, sealed in self._db.exec(given.where(~col(SessionRow.imported))):
            if placed := self._placed(user_id, at):
                person, day = placed
                # This shape has no place for their words.
                ratings = person.key.read(sealed, Ratings)
                if ratings.made_worse:
                    person.record.adverse[day] += 1
                if ratings.stress_before is not None and ratings.stress_after is not None:
                    person.record.stress[day].append((ratings.stress_before, ratings.stress_after))
        # A session that went badly is the likeliest to be deleted, and this is what it leaves.
        during = self._during(col(Avoided.user_id), col(Avoided.at))
        for user_id, at in self._db.exec(
            select(Avoided.user_id, Avoided.at).join(Participant, during)
        ):
            if placed := self._placed(user_id, at):
                placed[0].record.adverse[placed[1]] += 1

    def read_scores(self, design: StudyDesign) -> None:
        """The first whole answer in each time's span."""
        row = ResponseRow
        query = select(row.user_id, row.taken_at, row.questionnaire, row.content)
        query = query.join(Participant, self._since_joining(col(row.user_id), col(row.taken_at)))
        query = query.where(col(row.complete), col(row.questionnaire).in_(design.questionnaires))
        spans = {id_: spans_of(design, person.part) for id_, person in self._people.items()}
        for user_id, at, questionnaire, sealed in self._db.exec(query.order_by(col(row.taken_at))):
            for day, (opens, closes) in spans.get(user_id, {}).items():
                if opens <= at < closes:
                    person = self._people[user_id]
                    scored = person.key.read(sealed, Scored)
                    for measure, value in _measured(questionnaire, scored).items():
                        score = Score(value, scored.scoring_key)
                        person.record.scores.setdefault((measure, day), score)


def _measured(questionnaire: str, scored: Scored) -> dict[str, float]:
    if scored.score is not None:
        return {questionnaire: scored.score}
    return {f"{questionnaire}.{each.id}": each.score for each in scored.subscales}


def _measures_of(runtime: Runtime, id_: str) -> list[Measure]:
    """From its file and not from the answers, since an imported one could carry any name."""
    instrument = instruments(runtime.settings).get(id_)
    if instrument is None or instrument.total:
        return [Measure(id_, instrument.name if instrument else id_)]
    return [Measure(f"{id_}.{s.id}", f"{instrument.name}: {s.name}") for s in instrument.subscales]


def gather(db: Db, runtime: Runtime, study: StudyRow) -> Gathered:
    design, cohort = design_of(study), _Cohort(db, runtime, study)
    cohort.count_sessions()
    cohort.read_feedback()
    cohort.read_scores(design)
    records = sorted((person.record for person in cohort.everyone), key=lambda r: r.pseudonym)
    measures = [each for id_ in design.questionnaires for each in _measures_of(runtime, id_)]
    return Gathered(design, records, measures, max(study.places_given - len(records), 0))
