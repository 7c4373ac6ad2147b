"""Rows from sessions: those that were rated well, and the winners of blind comparisons."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from sqlmodel import col, select

from backend.database import Db
from backend.feedback.tables import Feedback
from backend.library.shelf import template_of
from backend.library.tables import State, Version
from backend.ratings.samples import OWN_CHECK_IN
from backend.ratings.tables import Choice, Comparison, Rating, Sample
from backend.sessions.sitting import Sitting, find, windows_of
from backend.sessions.tables import SessionRow, SourceRow, Status, WindowRow
from meditation.template import Template
from meditation.text import spoken
from worker.personalizing import brief_for
from worker.workshop import Workshop
from zafu.research.dataset.asking import Asking
from zafu.research.dataset.consenting import Consenter
from zafu.research.dataset.history import History, texts_of
from zafu.research.dataset.rows import PERSONAS, Answer, Row, Writer, group_of_note
from zafu.research.dataset.wordings import Lesson, Wordings

RATINGS, CHOICES, USERS = "ratings", "choices", "users-sessions"
# A teacher's mean on each scale, out of 5, and a listener's own score, from -1 to 1.
WELL_RATED, WELL_LIKED = 4, 0.5
WITHDRAWN = "made from words that were since recalled, rejected or replaced"


@dataclass(frozen=True)
class _Session:
    sitting: Sitting
    windows: Sequence[WindowRow]
    versions: Sequence[Version]

    @property
    def is_withdrawn(self) -> bool:
        return any(each.recalled or each.state == State.REJECTED for each in self.versions)

    def by_the_model(self) -> Iterator[tuple[WindowRow, str, str]]:
        """With the model's name, and its words without the notice of a silence."""
        for window in self.windows:
            if (content := self.sitting.content(window)) and content.model:
                said = [each.text or "" for each in content.clips if each.source == "model"]
                yield window, content.model, " ".join(said)

    def wordings(self) -> dict[tuple[str | None, int], str]:
        """What was planned for each passage, by its id and how often it had come before."""
        found, before = {}, Counter[str | None]()
        for plan in map(self.sitting.plan, self.windows):
            if plan.wordings:
                found[plan.passage, before[plan.passage]] = plan.wordings[0]
                before[plan.passage] += 1
        return found


@dataclass(frozen=True)
class _Whose:
    source: str
    origin: str
    group: str
    note_by: Writer


class Sessions:
    def __init__(
        self, shop: Workshop, asking: Asking, history: History, wordings: Wordings
    ) -> None:
        self._shop, self._asking, self._history, self._wordings = shop, asking, history, wordings
        self._transaction, self._leave_out = shop.runtime.transaction, asking.left_out.add

    def rated_samples(self) -> Iterator[Row]:
        rated = select(Sample).where(col(Sample.session_id).in_(select(Rating.session_id)))
        with self._transaction() as db:
            samples = db.exec(rated.order_by(col(Sample.number))).all()
            good = {each.session_id for each in samples if _is_well_rated(db, each.session_id)}
        for sample in samples:
            if sample.session_id not in good:
                self._leave_out(RATINGS, "not rated well")
            elif session := self._open(sample.session_id):
                origin = f"sample {sample.session_id}"
                yield from self._rated(session, _invented(RATINGS, origin, sample.persona, session))

    def of_user(self, user: Consenter) -> Iterator[Row]:
        theirs = select(SessionRow.id).where(SessionRow.user_id == user.user_id)
        with self._transaction() as db:
            ids = db.exec(theirs.order_by(col(SessionRow.created_at))).all()
            good = {id_ for id_ in ids if _is_well_rated(db, id_)}
        whose = _Whose(USERS, "a consenting user's session", user.group, "user-consented")
        for id_ in ids:
            if id_ not in good:
                self._leave_out(USERS, "not rated well")
            elif session := self._open(id_):
                models = (user.bars_model(model) for _, model, _ in session.by_the_model())
                if reason := user.bars_session(session.sitting) or next(filter(None, models), None):
                    self._leave_out(USERS, reason)
                else:
                    yield from (replace(r, users_own=id_) for r in self._rated(session, whose))

    def choices(self) -> Iterator[Row]:
        with self._transaction() as db:
            comparisons = db.exec(select(Comparison).order_by(col(Comparison.number))).all()
            votes = Counter((c.comparison_id, c.preferred_id) for c in db.exec(select(Choice)))
        for each in comparisons:
            first, second = sorted((each.tried_id, each.usual_id), key=lambda s: -votes[each.id, s])
            winner, loser = self._open(first), self._open(second)
            if votes[each.id, first] <= max(votes[each.id, second], votes[each.id, None]):
                self._leave_out(CHOICES, "neither side was preferred")
            elif winner and loser:
                whose = _invented(CHOICES, f"comparison {each.id}", each.persona, winner)
                yield from self._preferred(winner, loser, whose)

    def _open(self, session_id: str) -> _Session | None:
        with self._transaction() as db:
            sitting = find(db, self._shop.runtime, session_id)
            used = select(Version).join(SourceRow).where(SourceRow.session_id == session_id)
            windows, versions = windows_of(db, session_id), db.exec(used).all()
        return _Session(sitting, windows, versions) if sitting else None

    def _rated(self, session: _Session, whose: _Whose) -> Iterator[Row]:
        written = list(session.by_the_model())
        if not written:
            self._leave_out(whose.source, "no model wrote any of it")
        for window, _, text in written:
            chosen = Answer(text, "model-written", "well-rated-passage")
            yield from self._passage(session, window, whose, chosen)

    def _preferred(self, winner: _Session, loser: _Session, whose: _Whose) -> Iterator[Row]:
        if winner.is_withdrawn:
            self._leave_out(CHOICES, WITHDRAWN)
            return
        rivals = {each.template_id: each for each in loser.versions}
        for version in winner.versions:
            if (rival := rivals.get(version.template_id)) and rival.id != version.id:
                template = template_of(version)
                lessons = self._lessons(template, template_of(rival), winner, loser, whose.origin)
                yield from self._wordings.rows(template, list(lessons))
                return
        for session, other in ((winner, loser), (loser, winner)):
            for window, _, text in session.by_the_model():
                # Both were laid out alike, so the same window is the same passage.
                wording = other.sitting.plan(other.windows[window.number]).wordings[0]
                model = Answer(text, "model-written", "models-passage")
                library = self._history.answer(wording, "library-wording")
                if session is winner:
                    yield from self._passage(session, window, whose, model, library)
                elif self._history.stands(wording):
                    yield from self._passage(session, window, whose, library, model)
                else:
                    self._leave_out(CHOICES, WITHDRAWN)

    def _lessons(
        self, template: Template, rival: Template, winner: _Session, loser: _Session, origin: str
    ) -> Iterator[Lesson]:
        """Only where what each side said is a wording that the other version lacks."""
        theirs, gone = loser.wordings(), texts_of(rival) - texts_of(template)
        for (id_, turn), text in winner.wordings().items():
            passage, beaten = template.passage(id_ or ""), theirs.get((id_, turn), "")
            texts = [each.text for each in passage.wordings] if passage else []
            is_new = text in texts and spoken(text) not in texts_of(rival)
            if not (passage and is_new and spoken(beaten) in gone):
                continue
            if self._history.stands(text):
                chosen = self._history.answer(text, "preferred-wording")
                rejected = self._history.answer(beaten, "other-wording")
                yield Lesson(CHOICES, origin, passage, texts.index(text), chosen, rejected)
            else:
                self._leave_out(CHOICES, WITHDRAWN)

    def _passage(
        self,
        session: _Session,
        window: WindowRow,
        whose: _Whose,
        chosen: Answer,
        rejected: Answer | None = None,
    ) -> Iterator[Row]:
        sitting = session.sitting
        opening, note = sitting.plan(window).opening, sitting.details.listener
        if session.is_withdrawn or not (opening and note and self._history.stands(opening.draft)):
            self._leave_out(whose.source, WITHDRAWN)
            return
        # Memories are left out, since they are not what the user wrote for this session.
        brief = replace(brief_for(self._shop, sitting, window, session.windows), known=())
        # A teacher may well prefer the draft unchanged to what the model made of it.
        excused = ["copied"] if rejected else []
        if request := self._asking.for_passage(whose.source, brief, chosen.text, excused):
            about = whose.source, whose.origin, whose.group, note, whose.note_by
            yield Row("personalization", *about, request, chosen, rejected)


def _invented(source: str, origin: str, persona: str, session: _Session) -> _Whose:
    if persona == OWN_CHECK_IN:
        return _Whose(source, origin, group_of_note(session.sitting.details.note), "staff")
    return _Whose(source, origin, PERSONAS, "model-written")


def _is_well_rated(db: Db, session_id: str) -> bool:
    """Teachers' ratings come before the listener's own, unless it made them feel worse."""
    ratings = db.exec(select(Rating).where(Rating.session_id == session_id)).all()
    feedback, row = db.get(Feedback, session_id), db.get(SessionRow, session_id)
    if not row or row.status != Status.READY or (feedback and feedback.worse):
        return False
    if ratings:
        scales = zip(*((r.alignment, r.personalization, r.overall) for r in ratings), strict=True)
        return min(map(fmean, scales)) >= WELL_RATED
    return bool(feedback and (feedback.score or 0) >= WELL_LIKED)
