from sqlmodel import func, select

from backend.accounts.tables import User
from backend.database import Db, afterwards
from backend.problems import Problem, not_found
from backend.runtime import Runtime
from backend.uploads.cleaning import Cleaned
from backend.uploads.tables import Upload, UploadKind

MOST_UPLOADS, MOST_BYTES = 500, 100_000_000
MEDIA_TYPES: dict[UploadKind, str] = {"photo": "image/jpeg", "voice": "audio/mp4"}


def url_of(runtime: Runtime, base_url: str, upload_id: str) -> str:
    return f"{base_url}/v1/keepsakes/{runtime.signer.link('upload', upload_id)}"


def find(db: Db, upload_id: str) -> Upload | None:
    return db.exec(select(Upload).where(Upload.id == upload_id)).first()


def owned_by(db: Db, user_id: str, upload_id: str) -> Upload:
    if (upload := find(db, upload_id)) is None or upload.user_id != user_id:
        raise not_found("upload")
    return upload


def has_room(db: Db, user_id: str, size: int) -> bool:
    used = select(func.count(), func.coalesce(func.sum(Upload.size), 0))
    count, taken = db.exec(used.where(Upload.user_id == user_id)).one()
    return bool(count < MOST_UPLOADS and taken + size <= MOST_BYTES)


def keep(db: Db, runtime: Runtime, user: User, cleaned: Cleaned, **fields: object) -> Upload:
    """The caller holds the user's lock, so two uploads cannot both take the last of the room."""
    if not has_room(db, user.id, len(cleaned.content)):
        detail = (
            f"An account holds {MOST_UPLOADS} uploads and {MOST_BYTES // 10**6} MB. Delete some."
        )
        raise Problem(409, "uploads_full", detail)
    key = runtime.keyring.unwrap(user.wrapped_key)
    file = runtime.store.keep_personal(cleaned.content, user.id, key)
    own = {"user_id": user.id, "file": file, "size": len(cleaned.content)}
    db.add(upload := Upload.model_validate(vars(cleaned) | own | fields))
    return upload


def discard(db: Db, runtime: Runtime, upload: Upload) -> None:
    db.delete(upload)
    afterwards(db, lambda: runtime.store.discard_personal(upload.file))
