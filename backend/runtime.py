"""Everything one process needs, made once from the settings and passed to whoever needs it."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import structlog
from cryptography.fernet import InvalidToken
from sqlmodel import select

import backend.tables  # noqa: F401  A foreign key needs its table, whatever the command imports.
from agents.encoder import Encoder
from agents.meaning import Meaning
from agents.memory.painful import is_painful
from agents.recommending.menu import menu_of
from agents.triage import Triage
from backend.accounts.tables import User
from backend.consents.purposes import read_purposes
from backend.database import Db, connect, migrate
from backend.encryption import Keyring, read_secret
from backend.jobs.broker import Broker
from backend.jobs.service import take_enqueued
from backend.library.shelf import Shelf
from backend.media.clips import ClipCache, ClipStore
from backend.overload import Load
from backend.questionnaires.instruments import instruments
from backend.rates import Rates
from backend.safety.support import SupportTexts
from backend.settings import Misconfigured, Settings
from backend.signing import Signer
from backend.voices import offered_voices
from meditation.library import Library

log = structlog.get_logger(__name__)


class Runtime:
    def __init__(self, settings: Settings, *, publishes: bool = True) -> None:
        """Without `publishes`, the caller runs the jobs that it enqueues."""
        self.settings = settings
        self.voices = offered_voices(settings)
        self.support = SupportTexts(settings)
        self.purposes = read_purposes(settings)
        # Read now, so that a bad file stops the start and not a request.
        instruments(settings)
        try:
            settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise Misconfigured(f"ZAFU_DATA_DIR cannot be used: {error}") from None
        self.engine = connect(settings.database)
        migrate(self.engine, settings.data_dir / "migrations.lock")
        self.shelf = Shelf(self.engine, settings)
        self.keyring = self._open_keyring()
        self.signer = Signer(
            settings.secret_key.get_secret_value()
            if settings.secret_key
            else read_secret(settings.data_dir / "signing.key", secrets.token_urlsafe)
        )
        self.store = ClipStore(settings)
        self.cache = ClipCache(settings.cache_dir, self.store)
        self.rates = Rates(
            enforced=settings.rate_limits, broker=settings.broker, digest=self.signer.digest
        )
        self.load = Load(self.engine, settings.most_waiting)
        self.stopping = threading.Event()
        """Set once this process has been asked to end."""
        self.broker = Broker(settings.broker)
        self._publishes, self._loading = publishes, threading.Lock()
        self._encoder: Encoder | None = None
        self.meaning: Meaning | None = None
        self.triage, self._has_triage = Triage(None), False

    @property
    def library(self) -> Library:
        """As it stands now. Each use asks the database, so take it once for a piece of work."""
        return self.shelf.served()

    def _open_keyring(self) -> Keyring:
        with Db(self.engine) as db:
            wrapped = db.exec(select(User.wrapped_key).limit(1)).first()
        keyring = Keyring(self.settings, may_create=wrapped is None)
        try:
            if wrapped:
                keyring.unwrap(wrapped)
        except InvalidToken:
            raise Misconfigured(
                "none of the encryption keys opens this database; put back the key it was made with"
            ) from None
        return keyring

    def load_encoder(self) -> Encoder:
        with self._loading:
            self._encoder = self._encoder or Encoder(self.settings.cache_dir)
        return self._encoder

    @property
    def encoder(self) -> Encoder | None:
        """None until it has been loaded."""
        return self._encoder

    def load_meaning(self) -> Meaning:
        self.meaning = self.meaning or Meaning(self.load_encoder(), self.library)
        return self.meaning

    def load_triage(self) -> None:
        if not self._has_triage:
            self.triage, self._has_triage = Triage(self.load_encoder()), True

    def load_understanding(self) -> None:
        """Load what reads notes. Until this succeeds, triage fails closed and defaults apply."""
        if self.meaning:
            return
        try:
            self.load_triage()
            # Its first use reads its examples, which no listener should wait for.
            is_painful("Hello", self.load_encoder())
            menu_of(self.library, self.load_encoder())
            self.load_meaning()
        except Exception:
            log.exception("notes cannot be read yet; run `zafu doctor`")

    @contextmanager
    def transaction(self) -> Iterator[Db]:
        """Commit once, and only then tell the workers of any job that was enqueued."""
        with Db(self.engine, expire_on_commit=False) as db:
            yield db
            db.commit()
            jobs = take_enqueued(db)
        for job in jobs if self._publishes else ():
            self.broker.publish(job)
        for work in db.info.pop("afterwards", ()):
            try:
                work()
            except Exception:
                log.exception("work that follows a commit failed")
