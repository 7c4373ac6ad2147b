"""Invented participants, whose true effects are known."""

from datetime import timedelta
from typing import NamedTuple

from backend.accounts.service import sign_up
from backend.database import new_id
from backend.feedback.schemas import Answers
from backend.feedback.tables import Feedback
from backend.questionnaires.sealed import Scored
from backend.questionnaires.tables import ResponseRow
from backend.sessions.tables import SessionRow
from backend.staff.tables import Role
from backend.studies import joining
from backend.studies.design import StudyDesign
from backend.studies.records import Record, Score
from backend.studies.staff_routes import router
from backend.studies.tables import Participant

STUDIES = router.prefix
TWO_ARMS = [{"name": "Library", "treatment": "static"}, {"name": "Whole", "treatment": "full"}]
DESIGN = {"title": "Two weeks", "consent_text": "We count your sits.", "days": 14, "seed": 7}
DESIGN |= {"arms": TWO_ARMS, "questionnaires": ["gad-7"]}
WHOLE = StudyDesign(**DESIGN | {"arms": [arm | {"treatment": "full"} for arm in TWO_ARMS]})


class Truth(NamedTuple):
    sessions: float = 0.5
    stress: float = 0.0
    adverse: float = 0.02
    score: float = 0.0


def invent(random, arm, truth, days=14, times=(0, 14)):
    """People differ far more than one person's days do, which pooling their sessions would miss."""
    record = Record(f"p{random.integers(2**60):x}", arm, "finished", reached=days, observed=days)
    keenness, relief = random.gamma(4, truth.sessions / 4), random.normal(truth.stress, 1)
    for day, count in enumerate(random.poisson(keenness, days).tolist(), 1):
        for _ in range(count):
            record.sessions[day] += 1
            record.stress[day].append((5, min(max(round(5 + random.normal(relief)), 0), 10)))
            if random.random() < truth.adverse:
                record.adverse[day] += 1
    usual = random.normal(10, 2)
    for day in times:
        score = round(random.normal(usual + truth.score * day / times[-1], 2))
        record.scores["gad-7", day] = Score(score, "key")
    return record


def opened(zafu, **changes):
    """An admin, and the id of the study that they opened."""
    admin = zafu.staff("Admin A", Role.ADMIN)
    study = admin.post(STUDIES, DESIGN | changes).raise_for_status().json()
    return admin, admin.post(f"{STUDIES}/{study['id']}/open").raise_for_status().json()["id"]


def join(phone, study_id):
    return phone.post(f"/v1/studies/{study_id}/join", {"agree": True})


def enrol(zafu, phone, treatment, **changes):
    """In a study whose arms are alike, so that chance has no say."""
    arms = [{"name": name, "treatment": treatment} for name in ("One", "Other")]
    study_id = opened(zafu, arms=arms, **changes)[1]
    join(phone, study_id).raise_for_status()
    return study_id


def move_back(part, days):
    for name in ("joined_at", "agreed_at", "ends_at", "withdrew_at"):
        if at := getattr(part, name):
            setattr(part, name, at - timedelta(days))


def pass_days(zafu, days):
    with zafu.runtime.transaction() as db:
        for part in zafu.rows(Participant):
            move_back(db.merge(part), days)
        for response in zafu.rows(ResponseRow):
            db.merge(response).taken_at -= timedelta(days)


def store(db, runtime, study_id, days_ago, invented):
    """Someone joins, and did what `invented(arm)` says. Gives their row and that record."""
    user = sign_up(db, runtime)
    joining.join(db, user.id, study_id)
    move_back(part := db.get(Participant, (user.id, study_id)), days_ago)
    record, key, later = invented(part.arm), runtime.keyring.unwrap(user.wrapped_key), []
    how = {"status": "ready", "goal": "sleep", "technique": "feel", "guidance": "medium"}
    how |= {"pace": "steady", "voice": "v", "bells": True, "seconds": 600, "review": "starter"}
    for day, pairs in record.stress.items():
        for number, (before, after) in enumerate(pairs):
            at, id_ = part.joined_at + timedelta(day - 0.5), new_id()
            db.add(SessionRow(id=id_, user_id=user.id, created_at=at, details=b"", **how))
            worse = number < record.adverse[day]
            said = Answers(stress_before=before, stress_after=after, made_worse=worse, text="Quim")
            given = {"at": at, "score": None, "worse": worse, "answers": key.seal(said)}
            later.append(Feedback(session_id=id_, user_id=user.id, **given))
    for (name, day), (score, scoring_key) in record.scores.items():
        rest = {"name": name, "most": 21, "band": None, "subscales": [], "message": "."}
        scored = key.seal(Scored(score=score, scoring_key=scoring_key, answers={}, **rest))
        taken = {"taken_at": part.joined_at + timedelta(day + 0.1), "complete": True}
        if day < days_ago:
            later.append(ResponseRow(user_id=user.id, questionnaire=name, content=scored, **taken))
    db.flush()
    db.add_all(later)
    return part, record
