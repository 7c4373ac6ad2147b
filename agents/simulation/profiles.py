"""A client's profile, from free text or from headings with lines under them."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Literal

import templates
from agents.memory.limits import limits_in
from agents.memory.people import SOMEONE
from agents.memory.speaking import STATE
from agents.memory.typed import QUOTES
from agents.quoting import ORDER_TO_THE_MODEL, plain
from agents.simulation.first_person import Voice
from meditation.checks.finding import phrases
from meditation.library import read_yaml
from meditation.limits import Limit
from meditation.template import Frozen
from meditation.text import sentences, words

FOLDER = templates.FOLDER / "simulation"
Topic = Literal[
    "situation", "feelings", "effects", "history", "people", "helps", "idea", "wants", "step"
]
Fields = Mapping[str, str | Sequence[str]]
FEWEST_WORDS, LONGEST_LINE = 3, 60
BULLET = re.compile(r"^\s*(?:[-*•–>]|\d{1,2}[.)])\s+")
HEADING = re.compile(r"(?:#+ *([^:]{1,40}):?$|[*_]*([A-Za-z][A-Za-z _]{1,24})[*_]*:[*_]*(?: |$))")
TITLE = re.compile(r"\b(?:profile|persona|case|vignette)\b", re.IGNORECASE)
# The first that matches decides.
ABOUT: dict[Topic, re.Pattern[str]] = {
    "wants": phrases(r"i(?: \w+)? (?:want|hope|wish|would like)|my goal"),
    "helps": phrases(r"helps?(?! with)|enjoy|calms?|relax\w*|better (?:when|after)"),
    "history": phrases(r"ago|since|used to|began|last year|grew up"),
    "feelings": phrases(rf"i (?:\w+ )?(?:feel|am|get) (?:\w+ )?{STATE}|i (?:\w+ )?feel"),
    "effects": phrases(r"sleep\w*|awake|stopped|avoid\w*|concentrate|skip\w*|snap\w*"),
    "people": phrases(rf"^my (?:\w+ )?{SOMEONE}|friends?|live (?:alone|with)"),
}


class EmptyProfile(ValueError):
    """Nothing in it is something that a client could say."""


class ClientProfile(Frozen):
    id: str
    about: str
    says: dict[Topic, tuple[str, ...]]
    """In the first person."""
    limits: tuple[Limit, ...] = ()
    in_order: bool = True
    """Whether a line may lean on the one before."""

    @property
    def lines(self) -> list[str]:
        return [line for lines in self.says.values() for line in lines]


class _Headings(Frozen):
    topics: dict[Topic, list[str]]
    phrases: dict[Topic, str]
    unsaid: list[str]


@cache
def _headings() -> _Headings:
    return read_yaml(FOLDER / "fields.yaml", _Headings)


@cache
def shipped() -> dict[str, ClientProfile]:
    found = {}
    for path in sorted(FOLDER.glob("clients/*.yaml")):
        says = read_yaml(path, dict[str, str | list[str]])
        given = {"id": path.stem, "about": says.pop("about"), "says": says, "in_order": False}
        found[path.stem] = ClientProfile.model_validate(given)
    return found


def as_text(fields: Fields) -> str:
    return "\n".join(
        f"{name}: {' '.join(each.split())}"
        for name, value in fields.items()
        for each in ([value] if isinstance(value, str) else value)
    )


def _entries(text: str) -> Iterator[tuple[str, str]]:
    """Each heading, or nothing, with one paragraph or item from under it."""
    heading, entry = "", ""
    for raw in [*text.splitlines(), ""]:
        line = BULLET.sub("", raw).strip()
        found = HEADING.match(line)
        # An editor may have wrapped a sentence.
        goes_on = line[:1].islower() or entry.endswith(",") or len(entry) > LONGEST_LINE
        if entry and goes_on and line and not (found or BULLET.match(raw)):
            entry += f" {line}"
            continue
        if entry:
            yield heading, entry
            # "Age: 34" heads nothing that follows it.
            heading = "" if heading in _headings().unsaid else heading
        if found:
            heading = " ".join((found[1] or found[2]).lower().replace("_", " ").split())
        entry = line[found.end() :].strip() if found else line


def profile_from(text: str) -> ClientProfile:
    known = _headings()
    entries = [(head, plain(each)) for head, each in _entries(text.translate(QUOTES))]
    told = [(head, each) for head, each in entries if head not in known.unsaid]
    name = next((each for head, each in entries if head == "name"), "")
    voice = Voice(" ".join(each for _, each in told), name)
    says = defaultdict[Topic, list[str]](list)
    for heading, entry in told:
        topic = next((each for each, names in known.topics.items() if heading in names), None)
        for sentence in sentences(entry):
            if ORDER_TO_THE_MODEL.search(sentence) or not re.search(r"[^\W\d_]{2}", sentence):
                continue
            line = voice.says(sentence) or ""
            # Neither "Town: Leeds" nor a title is a trouble.
            if not line and (topic or not (heading or TITLE.search(sentence))):
                phrase = sentence[0].lower() + sentence[1:].rstrip(".")
                line = known.phrases[topic or "situation"].format(phrase)
            by_words = (each for each, cue in ABOUT.items() if says and cue.search(line.lower()))
            if FEWEST_WORDS <= len(words(line)) <= LONGEST_LINE:
                says[topic or next(by_words, "situation")].append(line)
    if not says:
        raise EmptyProfile(f"must say what troubles the client, in under {LONGEST_LINE} words")
    about = " ".join(
        f"{head.capitalize()}: {each.rstrip('.')}." if head else each for head, each in entries
    )
    limits = {limit for lines in says.values() for line in lines for limit in limits_in(line)}
    return ClientProfile(
        id=f"own-{hashlib.sha256(about.encode()).hexdigest()[:8]}",
        about=about,
        says={topic: tuple(dict.fromkeys(lines)) for topic, lines in says.items()},
        limits=tuple(sorted(limits)),
    )
