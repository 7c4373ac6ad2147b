"""`zafu warm`: do now what would otherwise happen on first use."""

from rich.console import Console
from rich.progress import track

from agents.triage import Triage
from backend.runtime import Runtime
from backend.sessions import check_in
from backend.sessions.schemas import SessionCreate
from backend.settings import Misconfigured
from meditation.pace import Pace
from worker import warming
from worker.voices import VoiceFailed, piper
from worker.workshop import Workshop


def run(runtime: Runtime, voice_id: str | None, pace: Pace, *, whole_library: bool) -> None:
    check_in.validate(runtime, runtime.library, SessionCreate(minutes=10, voice=voice_id))
    # Here a failure is raised, where `load_understanding` would only log it.
    Triage(runtime.load_encoder())
    runtime.load_understanding()
    for voice in runtime.voices.values():
        if voice.engine == "piper":
            piper.download(voice)
    shop = Workshop(runtime)
    shop.reference.prepare()
    shop.models.bring_up()
    shop.models.stop()
    if shop.models.trouble:
        raise Misconfigured(shop.models.trouble)
    if whole_library:
        sentences = warming.everything(runtime.library)
        voice = runtime.voices[voice_id or runtime.settings.voice]
        spoken = warming.warm(shop.studio, sentences, voice, pace)
        try:
            for _ in track(spoken, "Speaking", len(sentences), console=Console(stderr=True)):
                pass
        except VoiceFailed as error:
            raise Misconfigured(f"{voice.id} failed ({error}); run this again to go on") from None
    print("Ready.")
