"""The operator's commands: keys, staff and alerts."""

import base64
import secrets
from enum import StrEnum
from typing import Annotated

import typer

from zafu.starting import started

keys = typer.Typer(help="The key that encrypts users' text.", no_args_is_help=True)
staff = typer.Typer(help="Teachers, clinicians and admins.", no_args_is_help=True)
alerts = typer.Typer(help="The webhook that tells the on-call person.", no_args_is_help=True)


@keys.command("new")
def new_key() -> None:
    """Print a fresh key for ZAFU_ENCRYPTION_KEYS."""
    from backend.encryption import new_master_key

    typer.echo(new_master_key())


@keys.command()
def rotate() -> None:
    """Move every user to a new key. Safe while the server runs, and safe to repeat."""
    from backend.accounts.service import rotate_keys

    with started() as runtime:
        count = rotate_keys(runtime)
        typer.echo(f"{count} users are on the newest key.")
        if runtime.keyring.file:
            typer.echo(f"Back up {runtime.keyring.file}. The old key is no longer in it.")
        else:
            typer.echo("The older keys can now be taken out of ZAFU_ENCRYPTION_KEYS.")


class RoleName(StrEnum):
    TEACHER, CLINICIAN, ADMIN = "teacher", "clinician", "admin"


@staff.command("invite")
def invite_staff(name: str, role: RoleName = RoleName.ADMIN) -> None:
    """Print a one-time link, at which this person chooses a password for the dashboard."""
    from backend.staff.service import invite
    from backend.staff.tables import Role

    with started() as runtime, runtime.transaction() as db:
        link = invite(db, name, Role(role), runtime.settings.public_url or "http://127.0.0.1:8000")
    typer.echo(link)


@staff.command("add")
def add_staff(
    name: str,
    role: RoleName = RoleName.CLINICIAN,
    days: Annotated[int, typer.Option(min=1, max=3650, help="How long the token lasts.")] = 90,
) -> None:
    """Print a token for this person, once. It replaces any that they had."""
    from backend.staff.service import grant
    from backend.staff.tables import Role

    with started() as runtime, runtime.transaction() as db:
        token = grant(db, name, Role(role), days)
    typer.echo(token)


@staff.command("remove")
def remove_staff(name: str) -> None:
    """End this person's access. Their name stays in the audit log."""
    from backend.staff.service import named, revoke

    with started() as runtime, runtime.transaction() as db:
        revoke(db, named(db, name))


@staff.command("list")
def list_staff() -> None:
    """Print each person, their role, when their token ends, and their ways in."""
    from backend.staff.service import access_of, everyone

    with started() as runtime, runtime.transaction() as db:
        for member in everyone(db):
            ways, ends = access_of(member), member.token_expires_at
            token = ends.date() if ends else "-" if ways else "removed"
            typer.echo(f"{member.name}\t{member.role}\t{token}\t{', '.join(ways)}".rstrip())


@alerts.command("secret")
def new_alert_secret() -> None:
    """Print a fresh secret for ZAFU_ALERT_SECRET."""
    typer.echo(f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}")


@alerts.command("test")
def send_test_alert() -> None:
    """Send a signed `test` message to ZAFU_ALERT_URL."""
    from backend.database import new_id
    from backend.settings import Misconfigured
    from worker.alerting import NotDelivered, send

    with started() as runtime:
        if not runtime.settings.alert_url:
            raise Misconfigured("ZAFU_ALERT_URL is not set")
        try:
            send(runtime.settings, new_id(), "test", {})
        except NotDelivered as failure:
            raise Misconfigured(f"the alert was not delivered: {failure}") from None
    typer.echo("Delivered.")
