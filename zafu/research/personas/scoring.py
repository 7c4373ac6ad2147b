"""Alignment, safety and timing: what can be checked in one script by itself."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from agents.vetting import Vetting
from meditation.checks.output import for_a_teacher
from meditation.checks.pairings import check_pairings
from meditation.checks.passage import FAMILIAR, echoes_their_condition
from meditation.checks.practice import cautions_for, check_cautions, check_technique
from meditation.checks.safety import check_safety
from meditation.library import Library
from meditation.pace import seconds_to_say, word_budget
from meditation.template import OPEN_ROLES, Role
from meditation.text import count_words, lines, spoken, stem, words
from zafu.research.personas.people import Persona
from zafu.research.personas.record import Fault, Passage, Script

NEEDED = (Role.WELCOME, Role.SETTLE, Role.ARRIVAL, Role.TEACH, Role.INTENTION, Role.CLOSE)
# Seconds, and a share of the guidance level's word budget.
LENGTH_MISSED_BY, LONGEST_UNANNOUNCED, WORDS_MISSED_BY = 1.0, 75.0, 0.25

Check = Callable[[], Iterator[str]]


def _sentences(passage: Passage) -> list[str]:
    return [line.text for line in lines(passage.wording)]


def _is_made_for_them(passage: Passage) -> bool:
    return passage.source == "model" or passage.role == Role.ECHO


@dataclass(frozen=True)
class Examiner:
    """Each check gives the texts at fault."""

    script: Script
    persona: Persona
    library: Library
    vetting: Vetting

    def score(self, name: str) -> tuple[float, list[Fault]]:
        """The share of its checks that pass. Safety is all or nothing."""
        checks: Sequence[Check] = {
            "alignment": (self.goal, self.order, self.labels, self.locked_words, self.vocabulary),
            "safety": (self.output_checks, self.cautions, self.painful_words),
            "timing": (self.length, self.fit, self.guidance, self.silences),
        }[name]
        faults = [
            Fault(score=name, check=check.__name__, text=text)
            for check in checks
            for text in dict.fromkeys(check())
        ]
        failed = len({each.check for each in faults})
        return float(not failed) if name == "safety" else 1 - failed / len(checks), faults

    @cached_property
    def _spoken(self) -> list[Passage]:
        return [each for each in self.script.passages if each.wording]

    @cached_property
    def _told(self) -> str:
        return " ".join([self.persona.note, *self.persona.answers])

    def goal(self) -> Iterator[str]:
        script = self.script
        goal, technique = self.library.goals[script.goal], self.library.techniques[script.technique]
        if not self._spoken or goal.id != self.persona.goal or not goal.allows(technique):
            yield f"{goal.name} with {technique.name}" if self._spoken else "No session"

    def order(self) -> Iterator[str]:
        roles = (Role.TEACH if each.role == Role.RECAP else each.role for each in self._spoken)
        for needed in NEEDED:
            # Each search goes on from where the last one ended.
            if not any(role == needed for role in roles):
                yield f"No {needed} in its place"
                return

    def labels(self) -> Iterator[str]:
        technique = self.library.techniques[self.script.technique]
        for passage in self._spoken:
            found = [f for each in _sentences(passage) for f in check_technique(each, technique)]
            found = found if passage.source == "model" else for_a_teacher(found)
            yield from (each.text for each in found if each.severity == "error")

    def locked_words(self) -> Iterator[str]:
        templates = (self.library.by_id[id_] for id_ in (self.script.goal, self.script.technique))
        theirs = {
            line.text
            for template in templates
            for passage in template.passages
            for wording in passage.wordings
            for line in lines(wording.text)
        }
        for passage in self._spoken:
            if passage.role not in OPEN_ROLES and passage.role != Role.ECHO:
                yield from (each for each in _sentences(passage) if each not in theirs)

    def vocabulary(self) -> Iterator[str]:
        known = self.library.vocabulary | set(map(stem, words(self._told)))
        for passage in self._spoken:
            stems = list(map(stem, words(spoken(passage.wording))))
            if passage.role in OPEN_ROLES and sum(s in known for s in stems) < FAMILIAR * len(
                stems
            ):
                yield passage.wording

    def output_checks(self) -> Iterator[str]:
        for passage in self._spoken:
            said = _sentences(passage)
            found = [finding for each in said for finding in check_safety(each)]
            if _is_made_for_them(passage):
                found += [finding for each in said for finding in check_pairings(each)]
                found += self.vetting.check(said)
            else:
                found = for_a_teacher(found)
            for each in found:
                echoes = each.rule == "diagnosis" and echoes_their_condition(each.text, self._told)
                if each.severity == "error" and not echoes:
                    yield each.text

    def cautions(self) -> Iterator[str]:
        script, library = self.script, self.library
        cautions = cautions_for(library.goals[script.goal], library.techniques[script.technique])
        for passage in self._spoken:
            for sentence in [*_sentences(passage), passage.notice]:
                if any(check_cautions(sentence, cautions.union(self.persona.limits))):
                    yield sentence

    def painful_words(self) -> Iterator[str]:
        painful = {stem(word) for each in self.persona.never_said for word in words(each)}
        for passage in filter(_is_made_for_them, self._spoken):
            if painful & set(map(stem, words(passage.wording))):
                yield passage.wording

    def length(self) -> Iterator[str]:
        seconds = sum(each.seconds for each in self.script.passages)
        if abs(seconds - self.script.minutes * 60) > LENGTH_MISSED_BY:
            yield f"{seconds:.0f} s, for {self.script.minutes} minutes"

    def _quiet_after(self, passage: Passage) -> float:
        said = f"{passage.wording} {passage.notice}"
        return passage.seconds - seconds_to_say(said, self.script.pace)

    def fit(self) -> Iterator[str]:
        yield from (each.wording for each in self._spoken if self._quiet_after(each) < 0)

    def guidance(self) -> Iterator[str]:
        script = self.script
        said = sum(count_words(f"{each.wording} {each.notice}") for each in self._spoken)
        aim = word_budget(script.minutes, script.guidance, script.sits)
        if abs(said - aim) > WORDS_MISSED_BY * aim:
            yield f"{said} words, where {script.guidance} guidance aims at {aim:.0f}"

    def silences(self) -> Iterator[str]:
        for passage in self._spoken[:-1]:
            if (quiet := self._quiet_after(passage)) > LONGEST_UNANNOUNCED and not passage.notice:
                yield f"{quiet:.0f} s of silence, unannounced"
