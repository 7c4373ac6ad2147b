"""The Expert-Alignment crew: draft, criticise, revise, and borrow what is still missing."""

from collections.abc import Sequence

import prompts
from agents.alignment import critics
from agents.alignment.borrowing import borrow
from agents.alignment.commission import Commission, Correction, Draft, Provenance, Remark
from agents.alignment.drafter import Drafter, retrieve
from agents.alignment.lessons import Lessons
from agents.alignment.mending import wording_in
from agents.alignment.neighbours import Neighbours
from agents.alignment.notes import NOTES, notes_of
from agents.alignment.rules import Rules, remark
from agents.alignment.skeleton import frame, slots_of
from agents.alignment.slot import Slot
from agents.encoder import Encoder
from agents.meaning import whole_vector
from agents.models.crew import Allowance, Turn, at_once, kick_off
from agents.models.endpoint import Endpoint, ModelFailed
from agents.quoting import plain
from meditation.checks.finding import Finding
from meditation.checks.templates import check_template
from meditation.library import Library
from meditation.template import Goal, Technique, Wording

MOST_ROUNDS = 3
CALLS_A_SLOT = 6


def draft(
    commission: Commission,
    *,
    library: Library,
    corrections: Sequence[Correction],
    encoder: Encoder,
    endpoint: Endpoint | None,
    turn: Turn | None = None,
) -> Draft:
    """Raises ModelFailed if the model never answers, and TooLate if the turn is called off."""
    work = _Work(commission, library, corrections, encoder)
    if endpoint:
        work.write(Allowance(endpoint, turn or at_once, CALLS_A_SLOT * len(work.slots)))
    work.borrow_the_rest()
    return work.finished()


class _Work:
    def __init__(
        self,
        commission: Commission,
        library: Library,
        corrections: Sequence[Correction],
        encoder: Encoder,
    ) -> None:
        self._commission, self._library, self._encoder = commission, library, encoder
        self._topic = whole_vector(encoder, f"{commission.name}. {commission.brief}")
        self._neighbours = Neighbours(commission, self._topic, library, encoder)
        self._frame = frame(commission, self._neighbours, library)
        self._lessons = Lessons(corrections, commission, library, encoder, self._topic)
        self._rules = Rules(self._frame, commission, self._lessons, library, encoder)
        self.slots = slots_of(self._frame, is_new=not commission.start)
        self._faults: dict[Slot, list[Remark]] = {slot: [] for slot in self.slots}
        self._remarks: list[Remark] = []
        self._rounds = 0
        self._concepts: list[str] = []
        self._shown: dict[str, str] = {}
        self._kept = {each.id: self._keep(each.id) for each in self._frame.passages}

    def write(self, allowance: Allowance) -> None:
        budget = allowance.endpoint.budget
        concepts = retrieve(
            self._topic, self._commission, self._rules, self._library, self._encoder
        )
        drafter = Drafter(
            self._commission,
            self._frame,
            concepts,
            self._neighbours,
            self._lessons,
            self._rules,
            self._encoder,
            budget,
        )
        self._concepts, self._shown = [each.id for each in concepts], drafter.shown
        corrections = self._lessons.nearest(None, NOTES[budget])
        about: dict[str, object] = {
            "name": plain(self._commission.name),
            "brief": drafter.brief,
            "cautions": self._rules.advice,
            "notes": notes_of(corrections, budget, self._encoder),
        }
        unread: list[Slot] = []
        while self._pending() and self._rounds < MOST_ROUNDS and not allowance.is_spent:
            self._rounds += 1
            unread += self._write_round(drafter, allowance)
            # The rules are met first, while a small model still holds the drafter's prefix.
            if budget == "small" and self._rounds == 1 and self._pending():
                continue
            standing = [slot for slot in self.slots if slot in unread and self._stands(slot)]
            for slot, verdict in critics.review(standing, allowance, about):
                self._faults[slot].append(verdict)
            unread = []
        if self.slots and not allowance.answers:
            raise allowance.failure or ModelFailed("NoAnswer")
        if allowance.failure or (allowance.is_spent and self._pending()):
            self._remarks.append(remark(Finding("model-unavailable", "warning", ""), None))

    def borrow_the_rest(self) -> None:
        for slot in [slot for slot in self.slots if not self._stands(slot)]:
            self._faults[slot] = []
            borrow(
                slot, self._others(slot), self._frame, self._neighbours, self._lessons, self._rules
            )

    def finished(self) -> Draft:
        template = self._assembled()
        wordings = [slot for slot in self.slots if slot.passage and slot.text]
        lenders = [slot.lender.id for slot in self.slots if slot.lender]
        remarks = [
            *(remark(found, passage) for passage, found in check_template(template)),
            *(fault for slot in self.slots for fault in self._faults[slot]),
            *self._remarks,
            *self._loans(),
        ]
        provenance = Provenance(
            rounds=self._rounds,
            written=sum(not slot.lender for slot in wordings),
            borrowed=sum(bool(slot.lender) for slot in wordings),
            concepts=tuple(self._concepts),
            examples=tuple(dict.fromkeys([*self._shown.values(), *lenders])),
            corrections=len(self._lessons.used),
            prompt=prompts.version("alignment"),
        )
        return Draft(template, tuple(dict.fromkeys(remarks)), provenance)

    def _pending(self) -> list[Slot]:
        return [slot for slot in self.slots if not slot.text or self._faults[slot]]

    def _write_round(self, drafter: Drafter, allowance: Allowance) -> list[Slot]:
        """Returns the slots that have a new wording."""
        pending = self._pending()
        assignments = [drafter.assignment(s, self._siblings(s), self._faults[s]) for s in pending]
        answers = zip(pending, kick_off(assignments, allowance), strict=True)
        return [
            slot for slot, answer in answers if answer and self._take(slot, answer, drafter.seen)
        ]

    def _take(self, slot: Slot, answer: str, seen: Sequence[str]) -> bool:
        """A revision that breaks a rule never displaces a wording that broke none."""
        others = self._others(slot)
        text = self._lessons.corrected(wording_in(answer, slot, others, seen))
        faults = self._rules.on_writing(slot, text, others, seen)
        if self._stands(slot) and (text == slot.text or _refuse(faults)):
            return False
        slot.text, self._faults[slot] = text, faults
        return True

    def _stands(self, slot: Slot) -> bool:
        return bool(slot.text) and not _refuse(self._faults[slot])

    def _others(self, slot: Slot) -> list[str]:
        kept = [wording.text for each in self._kept.values() for wording in each]
        return kept + [each.text for each in self.slots if each is not slot and self._stands(each)]

    def _siblings(self, slot: Slot) -> list[str]:
        if not slot.passage:
            return []
        new = [each for each in self.slots if each.passage is slot.passage and each is not slot]
        kept = [each.text for each in self._kept[slot.passage.id] if not each.situation]
        return kept + [each.text for each in new if self._stands(each)]

    def _keep(self, id_: str) -> list[Wording]:
        """The wordings that `start` has, as the experts' corrections leave them."""
        passage = self._commission.start.passage(id_) if self._commission.start else None
        kept = []
        for wording in passage.wordings if passage else ():
            text = self._lessons.corrected(wording.text)
            if text and not self._lessons.objections_to(text):
                kept.append(Wording(text=text, situation=wording.situation))
            if not kept or kept[-1].text != wording.text:
                self._remarks.append(remark(Finding("withdrawn", "warning", wording.text), id_))
        return kept

    def _assembled(self) -> Goal | Technique:
        fields = self._frame.model_dump()
        for passage in fields["passages"]:
            new = [s.text for s in self.slots if s.passage and s.passage.id == passage["id"]]
            wordings = [*self._kept[passage["id"]], *(Wording(text=text) for text in new if text)]
            if all(each.situation for each in wordings):
                # Nothing in the library will do. The stand-in keeps the template whole.
                wordings.append(stand_in := Wording(text=passage["id"].replace("-", " ") + "."))
                found = Finding("unwritten", "error", stand_in.text)
                self._remarks.append(remark(found, passage["id"]))
            passage["wordings"] = wordings
        for slot in self.slots:
            if not slot.passage:
                text = slot.text or self._commission.name
                fields |= {"summary": text} if slot.part == "summary" else {"tips": [text]}
        return type(self._frame).model_validate(fields)

    def _loans(self) -> list[Remark]:
        reasons = prompts.read("alignment/reasons.yaml")
        lent = [(slot, slot.lender.name) for slot in self.slots if slot.lender]
        if not self._commission.start and len(lent) == len(self.slots):
            names = ", ".join(dict.fromkeys(name for _, name in lent))
            reason = reasons["all-borrowed"].format(names)
            return [remark(Finding("borrowed", "warning", ""), None, reason)]
        return [
            remark(
                Finding("borrowed", "warning", slot.text),
                slot.passage.id if slot.passage else None,
                reasons["borrowed"].format(name),
            )
            for slot, name in lent
        ]


def _refuse(faults: Sequence[Remark]) -> bool:
    return any(fault.severity == "error" for fault in faults)
