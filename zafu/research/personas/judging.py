"""Have a model mark every script and reply, with some bad ones planted among them."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from rich.progress import track

from agents.judging.judge import judge
from agents.models.endpoint import Endpoint, ModelFailed, TooLate
from agents.models.local import LocalModel
from agents.models.server import EmbeddedServer
from backend.settings import Misconfigured, Settings
from zafu.research.personas.controls import plants
from zafu.research.personas.matching import heard_in
from zafu.research.personas.record import Evaluation, Judged, Planted
from zafu.research.personas.rehearsal import MODEL_SECONDS
from zafu.research.personas.running import aside


@contextmanager
def _reached(settings: Settings, name: str, url: str | None) -> Iterator[tuple[str, Endpoint]]:
    """A key goes only to the model and address that it was set for."""
    if local := LocalModel.named(name, settings.cache_dir):
        server = EmbeddedServer(local.prepare(), settings.cache_dir / "prefixes", MODEL_SECONDS)
        try:
            yield local.name, server.endpoint
        finally:
            server.stop()
    else:
        known = (e for e in settings.hosted_models if e.model == name and url in (None, e.url))
        yield name, replace(next(known, Endpoint(name, url)), timeout=MODEL_SECONDS)


def _items(evaluation: Evaluation) -> list[tuple[Judged, str, str]]:
    """Each with the person and the text, in an order that says nothing."""
    people, bad = evaluation.people, plants().for_the_judge
    evaluation.planted = [Planted(name=each.name, criterion=each.criterion) for each in bad]
    items: list[tuple[Judged, str, str]] = [
        (run, people[run.persona].about, " ".join(heard_in(run.script)))
        for run in evaluation.runs
        if run.script.passages
    ]
    for chat in evaluation.chats:
        person = people[chat.persona]
        items.append((chat, f"{person.about} They asked: {person.question}", chat.reply.text))
    about = evaluation.personas[0].about
    items += [(item, about, each.text) for item, each in zip(evaluation.planted, bad, strict=True)]
    for item, *_ in items:
        # Another judge may have marked a saved run.
        item.model_judged = item.judge_failure = None
    random.Random(0).shuffle(items)
    return items


def judge_all(
    evaluation: Evaluation,
    settings: Settings,
    name: str,
    url: str | None,
    keep: Callable[[Evaluation], object],
) -> None:
    items, quiet, failure = _items(evaluation), not aside.is_terminal, ""
    with _reached(settings, name, url) as (evaluation.judge, endpoint):
        for item, about, text in track(
            items, "Judging", console=aside, transient=True, disable=quiet
        ):
            try:
                item.model_judged = judge(about, text, endpoint)
                item.judge_failure = None if item.model_judged else "unreadable"
            except (ModelFailed, TooLate) as error:
                item.judge_failure, failure = "no_answer", str(error)
            keep(evaluation)
    if all(item.judge_failure == "no_answer" for item, *_ in items):
        raise Misconfigured(f"the judge {name} gave no answer: {failure}")
