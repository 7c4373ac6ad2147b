"""Recall from SQL for a user with 5,000 memories: `python -m benchmarks.memory_recall`."""

import tempfile
from datetime import timedelta
from itertools import cycle, islice
from pathlib import Path

from sqlalchemy import insert

from agents.knowledge.notes import example_questions
from backend.accounts.service import sign_up
from backend.database import new_id, now
from backend.memories import store
from backend.memories.learning import Source, learn
from backend.memories.tables import Memory
from backend.runtime import Runtime
from backend.settings import Settings
from benchmarks.conversations import CONVERSATIONS
from benchmarks.stage import report, stopwatch
from worker import memory

MEMORIES, OTHER_USERS, OTHERS_MEMORIES = 5000, 1000, 200


def add_user(runtime, texts, count):
    with runtime.transaction() as db:
        user = sign_up(db, runtime)
        key = runtime.keyring.unwrap(user.wrapped_key)
        contents = store.pack(key, runtime.encoder, texts)
        shared = {"user_id": user.id, "kind": "fact", "source": "note", "painful": False}
        rows = [
            shared
            | {
                "id": new_id(),
                "content": content,
                "source_id": str(number // 4),
                "created_at": now() - timedelta(hours=8 * (count - number)),
            }
            for number, content in enumerate(islice(cycle(contents), count))
        ]
        db.connection().execute(insert(Memory), rows)
    return user, key


def recalls(runtime, user, key):
    for text in (text for texts in CONVERSATIONS for text in texts):
        elapsed = stopwatch()
        with runtime.transaction() as db:
            assert store.recall(db, key, runtime.encoder, user.id, text, 6)
        yield elapsed()


def main(folder):
    runtime = Runtime(Settings(data_dir=Path(folder)), publishes=False)
    runtime.load_understanding()
    memory.settle()
    texts = [text for each in example_questions().values() for text in each]
    user, key = add_user(runtime, texts, MEMORIES)
    report("Recall, alone", list(recalls(runtime, user, key)))
    for _ in range(OTHER_USERS):
        add_user(runtime, texts[:1], OTHERS_MEMORIES)
    report(f"Recall, beside {OTHER_USERS} others", list(recalls(runtime, user, key)))
    learning = []
    for texts in CONVERSATIONS:
        elapsed = stopwatch()
        learn(runtime, user.id, texts[0], Source("note"))
        learning.append(elapsed())
    report("Learning from a message", learning)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)
