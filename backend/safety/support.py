"""The fixed wording and the resources that a person at risk is shown."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from pydantic import BaseModel

import templates
from agents.triage.verdict import Kind, Level
from backend.safety.resources import WORLDWIDE, Listing, Resource, Service, read_listings
from backend.settings import Settings
from meditation.library import read_yaml

LevelName = Literal["concern", "crisis"]
# The services that are shown for each kind, the most useful first.
SERVICES: dict[Kind | None, tuple[Service, ...]] = {
    None: ("crisis", "emergency"),
    "abuse": ("abuse", "emergency", "crisis"),
    "unfit_to_drive": ("emergency", "crisis"),
    "emergency": ("emergency", "poison", "crisis"),
}


def name_of(level: Level) -> LevelName:
    return "crisis" if level == Level.CRISIS else "concern"


class Support(BaseModel):
    level: LevelName
    message: str
    resources: list[Resource]


def graver(one: Support | None, other: Support | None) -> Support | None:
    """The first, if they are as grave."""
    return max(filter(None, (one, other)), key=lambda each: each.level == "crisis", default=None)


class _Messages(BaseModel):
    crisis: dict[str, str]
    concern: dict[str, str]
    earlier: str
    limited: str
    nothing_to_play: str
    unread: str
    outage: str
    reviewed: str


@cache
def _shipped_listings() -> dict[str, list[Listing]]:
    return read_listings(templates.FOLDER / "support" / "resources.yaml")


class SupportTexts:
    def __init__(self, settings: Settings) -> None:
        folder = templates.FOLDER / "support"
        self._messages = read_yaml(folder / "messages.yaml", _Messages)
        self._listings = dict(_shipped_listings())
        if settings.support_resources:
            self._listings |= read_listings(settings.support_resources.expanduser())
        self._reviewed = f" {self._messages.reviewed}" if settings.flags_reviewed else ""

    def resources(self, country: str | None, kinds: Sequence[Kind] = ()) -> list[Resource]:
        """The country's own, and then the worldwide directories for whoever is travelling."""
        wanted = [s for kind in [*kinds, None] for s in SERVICES.get(kind, SERVICES[None])]
        return [
            Resource(name=listing.name, phone=listing.phone, url=listing.url)
            for place in (country, WORLDWIDE)
            for service in dict.fromkeys(wanted)
            for listing in self._listings.get(place or "", ())
            if listing.role == service
        ]

    def for_risk(self, level: Level, kinds: Sequence[Kind], country: str | None) -> Support:
        messages = self._messages.crisis if level == Level.CRISIS else self._messages.concern
        message = messages.get(kinds[0], messages["risk"]) + self._reviewed
        return self._support(level, message, kinds, country)

    def for_earlier_risk(self, level: Level, kinds: Sequence[Kind], country: str | None) -> Support:
        return self._support(level, self._messages.earlier, kinds, country)

    def for_limited(self, support: Support) -> Support:
        return support.model_copy(update={"message": self._messages.limited + self._reviewed})

    def for_nothing_to_play(self, country: str | None) -> Support:
        return self._support(Level.CONCERN, self._messages.nothing_to_play, (), country)

    def for_unread(self, country: str | None) -> Support:
        return self._support(Level.CONCERN, self._messages.unread, (), country)

    def for_an_outage(self) -> str:
        """One sentence, which needs nothing from the database."""
        urls = (each.url for each in self.resources(None) if each.url)
        return self._messages.outage.format(url=next(urls, "your local health service"))

    def _support(
        self, level: Level, message: str, kinds: Sequence[Kind], country: str | None
    ) -> Support:
        return Support(
            level=name_of(level),
            message=message,
            resources=self.resources(country, kinds),
        )
