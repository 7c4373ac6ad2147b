"""Every setting, from `ZAFU_*` variables or `.env`. docs/configuration.md explains each."""

import re
from contextlib import suppress
from email.utils import parseaddr
from functools import partial
from ipaddress import ip_network
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from platformdirs import user_cache_path, user_data_path
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from agents.models.endpoint import Budget, Endpoint
from agents.models.local import LocalModel
from backend.metrics import count_usage

WEBHOOK_SECRET = re.compile(r"(whsec_)?([A-Za-z0-9+/]{4}){8,}([A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=)?")
APP_VERSION = r"[a-z][a-z0-9-]{0,29}/[0-9]{1,9}(\.[0-9]{1,9}){0,3}"
APP_VERSIONS = rf"(?i)^{APP_VERSION}([,\s]+{APP_VERSION})*$"
SMTP_SCHEMES = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}


class Misconfigured(Exception):
    """Zafu cannot start as it is set up. The message says what to change."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="ZAFU_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
    )

    data_dir: Path = Field(default_factory=lambda: user_data_path("zafu", appauthor=False))
    cache_dir: Path = Field(default_factory=lambda: user_cache_path("zafu", appauthor=False))
    database_url: str | None = Field(default=None, repr=False)
    broker_url: str | None = Field(default=None, repr=False)
    storage_url: str | None = Field(default=None, pattern=r"^s3://[a-z0-9][a-z0-9.-]+(/[\w./-]*)?$")
    storage_endpoint: str | None = Field(default=None, pattern=r"^https?://\S+$")
    storage_region: str = "us-east-1"
    storage_key: SecretStr | None = None
    storage_secret: SecretStr | None = None
    public_url: str | None = Field(default=None, pattern=r"^https?://\S+$")

    model: str = "local"
    model_url: str | None = Field(default=None, pattern=r"^https?://\S+$")
    model_key: SecretStr | None = None
    model_budget: Budget = "large"
    model_timeout: float = Field(default=60, gt=0, le=600)
    fallback_model: str | None = None
    fallback_model_url: str | None = Field(default=None, pattern=r"^https?://\S+$")
    fallback_model_key: SecretStr | None = None

    daily_tokens: int = Field(default=300_000, ge=1)
    daily_dollars: float = Field(default=1.0, gt=0)
    image_model: str | None = None
    image_model_url: str | None = Field(default=None, pattern=r"^https?://\S+$")
    image_model_key: SecretStr | None = None

    second_opinion: bool = False
    crisis_minutes: int = Field(default=120, ge=1, le=43_200)
    concern_minutes: int = Field(default=720, ge=1, le=43_200)
    support_resources: Path | None = None
    flags_reviewed: bool = False
    alert_url: str | None = Field(default=None, pattern=r"^https?://\S+$", repr=False)
    alert_secret: SecretStr | None = Field(default=None, validate_default=True)

    approvals_needed: int = Field(default=1, ge=1, le=10)
    approved_only: bool = False
    approved_words_only: bool = False

    questionnaires: Path | None = None
    consents: Path | None = None
    min_app_versions: str | None = Field(default=None, pattern=APP_VERSIONS)
    audio_days: int = Field(default=30, ge=2, le=36_500)
    smtp_url: SecretStr | None = None
    mail_from: str | None = Field(default=None, validate_default=True)

    voice: str = "kristin"
    edge_tts: bool = False
    warm_openings: bool = True

    secret_key: SecretStr | None = Field(default=None, min_length=32)
    encryption_keys: SecretStr | None = None
    access_token_seconds: int = Field(default=900, ge=1, le=86_400)
    rate_limits: bool = True
    trusted_proxies: str | None = None
    most_waiting: int = Field(default=40, ge=1, le=100_000)

    longest_hold_seconds: float = Field(default=30, gt=0, le=300)
    lease_seconds: float = Field(default=15, ge=1, le=600)
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator("data_dir", "cache_dir")
    @classmethod
    def _absolute(cls, path: Path) -> Path:
        return path.expanduser().absolute()

    @field_validator("alert_secret")
    @classmethod
    def _can_sign(cls, secret: SecretStr | None, info: ValidationInfo) -> SecretStr | None:
        text = secret.get_secret_value() if secret else ""
        if (text or info.data.get("alert_url")) and not WEBHOOK_SECRET.fullmatch(text):
            raise ValueError(
                "alerts need a secret of 24 bytes or more in base64: `zafu alerts secret`"
            )
        return secret

    @field_validator("smtp_url")
    @classmethod
    def _names_a_server(cls, url: SecretStr) -> SecretStr:
        with suppress(ValueError):
            parts = urlsplit(url.get_secret_value()) if url else None
            if not parts or (parts.scheme in SMTP_SCHEMES and parts.hostname and parts.port != 0):
                return url
        raise ValueError("must be smtps://user:password@host, smtp+starttls://… or smtp://host")

    @field_validator("mail_from")
    @classmethod
    def _has_a_sender(cls, sender: str | None, info: ValidationInfo) -> str | None:
        if (sender or info.data.get("smtp_url")) and "@" not in parseaddr(sender or "")[1]:
            raise ValueError("mail needs a sender, such as `Zafu <hello@example.org>`")
        return sender

    @field_validator("trusted_proxies")
    @classmethod
    def _are_networks(cls, given: str | None) -> str | None:
        """uvicorn would take a mistyped one for a name, and trust nobody."""
        named = (given or "").replace(",", " ").split()
        return ",".join(each if each == "*" else str(ip_network(each)) for each in named) or None

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.lower()

    @field_validator("model")
    @classmethod
    def _keywords_in_any_case(cls, name: str) -> str:
        """Otherwise `None` would be taken for a hosted model, and be sent users' words."""
        kind, colon, rest = name.strip().partition(":")
        return (kind.lower() if kind.lower() in ("none", "local") else kind) + colon + rest

    @property
    def database(self) -> str:
        return self.database_url or f"sqlite:///{self.data_dir / 'zafu.db'}"

    @property
    def broker(self) -> str:
        return self.broker_url or f"sqla+sqlite:///{self.data_dir / 'broker.db'}"

    @property
    def second_opinion_is_on(self) -> bool:
        return self.second_opinion and self.model != "none"

    @property
    def local_model(self) -> LocalModel | None:
        return LocalModel.named(self.model, self.cache_dir)

    @property
    def hosted_models(self) -> list[Endpoint]:
        """The operator's providers, in the order they are tried."""
        if self.model == "none":
            return []
        named = [
            (None if self.local_model else self.model, self.model_url, self.model_key),
            (self.fallback_model, self.fallback_model_url, self.fallback_model_key),
        ]
        return [
            Endpoint(
                name,
                url,
                key.get_secret_value() if key else None,
                self.model_budget,
                self.model_timeout,
                meter=partial(count_usage, name),
            )
            for name, url, key in named
            if name
        ]


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = (f"ZAFU_{str(e['loc'][0]).upper()}: {e['msg']}" for e in error.errors())
        raise Misconfigured("; ".join(faults)) from None
    except UnicodeDecodeError:
        raise Misconfigured(".env is not UTF-8 text; save it as UTF-8") from None
