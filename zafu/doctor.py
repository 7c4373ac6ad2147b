"""`zafu doctor`: try each part for real, download nothing, and say how to mend what is wrong."""

import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from sqlalchemy import make_url
from sqlmodel import func, select

from agents import encoder, hub
from agents.models.endpoint import Deadline, Endpoint
from agents.models.local import LocalModel
from agents.models.server import EmbeddedServer
from agents.triage import Triage, base_model
from backend.accounts.tables import User
from backend.jobs.broker import Broker
from backend.jobs.kinds import JobKind
from backend.logs import configure_logging
from backend.media.clips import ClipStore
from backend.runtime import Runtime
from backend.settings import Settings, load_settings
from backend.tuning import service as tuning
from backend.voices import Voice, offered_voices
from meditation.audio.mastering import master
from meditation.pace import Pace
from worker import mailing
from worker.voices import edge, piper

FETCH = "It downloads on first use, or now with `zafu warm`."
REFETCH = "Delete {} from the Hugging Face cache, then run `zafu warm`."
LEAST_FREE_GB = 1

State = Literal["ok", "later", "FAILED"]


class Result(NamedTuple):
    state: State
    detail: str


class Check(NamedTuple):
    name: str
    run: Callable[[], Result]
    remedy: str


def _folder(path: Path) -> Result:
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryFile(dir=path):
        free = shutil.disk_usage(path).free / 1e9
    return Result("ok" if free >= LEAST_FREE_GB else "FAILED", f"{path}, {free:.1f} GB free")


def _database(runtime: Callable[[], Runtime]) -> Result:
    with runtime().transaction() as db:
        users = db.exec(select(func.count()).select_from(User)).one()
    # A password may also be given among the options.
    shown = make_url(runtime().settings.database).set(query={})
    return Result("ok", f"{shown}, {users} users, keys fit")


def _broker(settings: Settings) -> Result:
    broker = Broker(settings.broker)
    broker.connect(list(JobKind))
    return Result("ok", broker.celery.connection().as_uri())


def _storage(settings: Settings) -> Result:
    return Result("ok", ClipStore(settings).check())


def _encoder(settings: Settings) -> Result:
    if not all(hub.cached(encoder.REPO, file) for file in encoder.FILES):
        return Result("later", f"not downloaded. {FETCH}")
    encoder.Encoder(settings.cache_dir).embed(["A test."])
    return Result("ok", encoder.REPO)


def _triage(settings: Settings) -> Result:
    files = [(model.REPO, file) for model in (encoder, base_model) for file in model.FILES]
    if not all(hub.cached(*each) for each in files):
        return Result("later", f"not downloaded, so no note reaches a model. {FETCH}")
    verdict = Triage(encoder.Encoder(settings.cache_dir)).assess("A long day at work.")
    return Result("ok" if verdict.judged else "FAILED", base_model.REPO)


def _alerts(settings: Settings) -> Result:
    if settings.alert_url:
        return Result("ok", "a webhook is set. Try it with `zafu alerts test`.")
    return Result("later", "nobody is told of a crisis. Set ZAFU_ALERT_URL before real use.")


def _mail(settings: Settings) -> Result:
    if not settings.smtp_url:
        return Result("later", "passwords cannot be reset. Set ZAFU_SMTP_URL and ZAFU_MAIL_FROM.")
    with mailing.signed_in(settings):
        return Result("ok", "the server answers. Nothing was sent.")


def _voice(voice: Voice) -> Result:
    local = voice.engine == "piper"
    if local and not all(hub.cached(piper.REPO, file) for file in piper.files_of(voice)):
        return Result("later", f"not downloaded. {FETCH}")
    master((piper if local else edge).speak("Welcome.", voice, Pace.STEADY))
    return Result("ok", voice.model)


def _answers(settings: Settings, endpoint: Endpoint) -> Result:
    os.environ["CREWAI_STORAGE_DIR"] = str(settings.data_dir / "crewai")
    from agents.models.llm import ask
    from prompts import Persona

    began, tokens = time.time(), 8 if endpoint.budget == "small" else 500
    deadline = Deadline(began + endpoint.timeout)
    persona = Persona("a greeter", "Say hello.", "You are brief.")
    ask(persona, "Hello.", endpoint=endpoint, deadline=deadline, max_tokens=tokens, temperature=0)
    return Result("ok", f"answered in {time.time() - began:.1f} s")


def _embedded(settings: Settings, local: LocalModel) -> Result:
    if not local.file.exists() and not local.source.endswith(".gguf"):
        return Result("later", f"{local.source} is not ready; the library stands in. {FETCH}")
    server = EmbeddedServer(
        local.prepare(), settings.cache_dir / "prefixes", settings.model_timeout
    )
    try:
        return Result("ok", f"{local.source} {_answers(settings, server.endpoint).detail}")
    finally:
        server.stop()


def _promoted(runtime: Callable[[], Runtime]) -> Result:
    with runtime().transaction() as db:
        settings, promotions = runtime().settings, tuning.in_force(db)
    results = []
    for agent, promotion in promotions.items():
        if fault := tuning.fault_in(promotion, settings):
            results.append(Result("FAILED", f"{agent}: {fault}, so {settings.model} stands in"))
        else:
            result = _embedded(settings, tuning.weights_of(promotion, settings))
            results.append(Result(result.state, f"{agent}: {result.detail}"))
    if not results:
        return Result("ok", "none")
    worst = max(results, key=lambda each: get_args(State).index(each.state))
    return Result(worst.state, "; ".join(each.detail for each in results))


def _checks(settings: Settings) -> Iterator[Check]:
    runtime = cache(lambda: Runtime(settings, publishes=False))
    for name, path in (("data", settings.data_dir), ("cache", settings.cache_dir)):
        remedy = f"Free some space, or set ZAFU_{name.upper()}_DIR to a folder you can write to."
        yield Check(f"{name} folder", partial(_folder, path), remedy)
    remedy = "Check ZAFU_DATABASE_URL and that its server runs, or unset it to use SQLite."
    yield Check("database", partial(_database, runtime), remedy)
    remedy = "Check ZAFU_BROKER_URL and that its server runs, or unset it to use SQLite."
    yield Check("broker", partial(_broker, settings), remedy)
    if settings.storage_url:
        remedy = (
            "Check the ZAFU_STORAGE_ settings, that the server runs and that the bucket exists."
        )
        yield Check("storage", partial(_storage, settings), remedy)
    yield Check("encoder model", partial(_encoder, settings), REFETCH.format(encoder.REPO))
    yield Check("triage model", partial(_triage, settings), REFETCH.format(base_model.REPO))
    yield Check("alerts", partial(_alerts, settings), "")
    yield Check("mail", partial(_mail, settings), "Check ZAFU_SMTP_URL and that its server runs.")
    for voice in offered_voices(settings).values():
        remedy = REFETCH.format(piper.REPO)
        if voice.engine == "edge":
            remedy = f"Check the network, or unset ZAFU_EDGE_TTS. {voice.fallback} stands in."
        yield Check(f"voice {voice.id}", partial(_voice, voice), remedy)
    if settings.model == "none":
        yield Check("language model", lambda: Result("ok", "none: library wording only"), "")
    if local := settings.local_model:
        remedy = f"Check ZAFU_MODEL. If {local.file} is damaged, delete it and run `zafu warm`."
        yield Check("language model", partial(_embedded, settings, local), remedy)
    for endpoint in settings.hosted_models:
        remedy = "Check its name, URL and key (ZAFU_MODEL, ZAFU_MODEL_URL, ZAFU_MODEL_KEY)."
        yield Check(f"model {endpoint.model}", partial(_answers, settings, endpoint), remedy)
    if settings.model != "none":
        remedy = "Put the folder back as it was, or run `zafu models rollback`."
        yield Check("promoted models", partial(_promoted, runtime), remedy)


def run() -> int:
    configure_logging("error")
    failed = False
    for check in _checks(load_settings()):
        try:
            result = check.run()
        except Exception as error:
            result = Result("FAILED", str(error).strip().partition("\n")[0] or type(error).__name__)
        print(f"{result.state:7}{check.name}: {result.detail}", flush=True)
        if result.state == "FAILED":
            failed = True
            print(f"{'':7}{check.remedy}")
    return int(failed)
