"""How a set of dialogues compares with real counselling, and how much it repeats itself."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from statistics import fmean

from pydantic import BaseModel, Field

from agents.recall.terms import terms
from agents.simulation.dialogue import Act, Dialogue, Side, WhyLibrary
from meditation.text import sentences, words

# A reflection with this share of its terms from the client's last turn only says it again.
ECHO = 0.7
MOST_COMPARED = 60


class CounsellorFigures(BaseModel):
    """Good counsellors in AnnoMI, as its annotators labelled them."""

    credit: str = "AnnoMI (Wu et al., 2022)"
    words_a_turn: float = 16
    reflections_per_question: float = 1
    reflections_per_question_of_poor_counsellors: float = 0.2
    open_questions: str = "most"
    advice: float = 0.1


class SideFigures(BaseModel):
    turns: int
    words_a_turn: float | None
    distinct_1: float | None = Field(description="Different words, as a share of all.")
    distinct_2: float | None = Field(description="The same for pairs of words.")
    self_similarity: float | None = Field(
        description="The overlap of two dialogues' word pairs: 0 for none, 1 for the same text."
    )
    by_model: int = Field(description="Turns that a model wrote.")
    by_library: dict[WhyLibrary, int] = Field(description="The others, by cause.")
    faults: dict[str, int] = Field(description="Turns in which a model's try had each fault.")


class DialogueFigures(BaseModel):
    dialogues: int
    client: SideFigures
    therapist: SideFigures
    reflections_per_question: float | None = Field(description="Turns that hold each.")
    open_questions: float | None = Field(description="As a share of questions.")
    advice: float | None = Field(description="The share of turns with information or advice.")
    echoes: float | None = Field(description="Reflections that only repeat the client's words.")
    annomi: CounsellorFigures = CounsellorFigures()


def _share(part: float, whole: float) -> float | None:
    return round(part / whole, 3) if whole else None


def _side(dialogues: Sequence[Dialogue], side: Side) -> SideFigures:
    turns = [turn for each in dialogues for turn in each.turns if turn.role == side]
    spoken = [[words(text.lower()) for text in each.said_by(side)] for each in dialogues]
    singles = [word for each in spoken for turn in each for word in turn]
    pairs = [[pair for turn in each for pair in pairwise(turn)] for each in spoken]
    compared = combinations([set(each) for each in pairs[:MOST_COMPARED] if each], 2)
    overlaps = [len(one & other) / len(one | other) for one, other in compared]
    return SideFigures(
        turns=len(turns),
        words_a_turn=_share(len(singles), len(turns)),
        distinct_1=_share(len(set(singles)), len(singles)),
        distinct_2=_share(len(set().union(*pairs)), sum(map(len, pairs))),
        self_similarity=round(fmean(overlaps), 3) if overlaps else None,
        by_model=sum(turn.source == "model" for turn in turns),
        by_library=Counter(turn.fallback for turn in turns if turn.fallback),
        faults=Counter(fault for turn in turns for fault in turn.faults),
    )


def _echoes(dialogue: Dialogue) -> Iterator[bool]:
    for before, turn in pairwise(dialogue.turns):
        for sentence, act in zip(sentences(turn.text), turn.acts, strict=False):
            if act == "reflection":
                own, heard = terms(sentence), set(terms(before.text))
                yield bool(own) and sum(each in heard for each in own) >= ECHO * len(own)


def figures_of(dialogues: Sequence[Dialogue]) -> DialogueFigures:
    turns = [turn.acts for each in dialogues for turn in each.turns if turn.role == "therapist"]
    said = Counter(act for acts in turns for act in acts)
    echoes = [echo for each in dialogues for echo in _echoes(each)]

    def holding(*wanted: Act) -> int:
        return sum(any(act in acts for act in wanted) for acts in turns)

    asking = holding("open_question", "closed_question")
    return DialogueFigures(
        dialogues=len(dialogues),
        client=_side(dialogues, "client"),
        therapist=_side(dialogues, "therapist"),
        reflections_per_question=_share(holding("reflection"), asking),
        open_questions=_share(
            said["open_question"], said["open_question"] + said["closed_question"]
        ),
        advice=_share(holding("advice"), len(turns)),
        echoes=_share(sum(echoes), len(echoes)),
    )
