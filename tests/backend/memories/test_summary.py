from backend.accounts.tables import User
from backend.database import new_id
from backend.memories import store
from backend.memories.tables import Memory
from backend.sessions.tables import SessionRow


def add_a_past(zafu, user_id, count):
    runtime = zafu.runtime
    with runtime.transaction() as db:
        key = runtime.keyring.unwrap(db.get_one(User, user_id).wrapped_key)
        like = vars(zafu.rows(SessionRow)[0])
        facts = [f"I keep a garden with {number} roses in it." for number in range(50)]
        contents = store.pack(key, runtime.encoder, facts)
        for number in range(count):
            fields = {name: like[name] for name in SessionRow.model_fields}
            db.add(SessionRow(**fields | {"id": new_id(), "user_id": user_id}))
            db.add(
                Memory(
                    user_id=user_id,
                    kind="fact",
                    source="note",
                    painful=False,
                    content=contents[number % 50],
                )
            )


def test_a_prompt_is_no_longer_after_a_thousand_sessions_than_after_fifty(start, provider):
    provider.says("The garden matters to you. What is it like?")
    zafu, sizes = start(**provider.settings), []
    for count in (50, 1000):
        phone = zafu.phone()
        phone.check_in()
        add_a_past(zafu, phone.profile()["id"], count)
        zafu.talk(phone, "I was out in my garden with the roses")
        assert (
            f"Sessions: {count + 1}," in provider.prompts[-1]
            and "roses in it" in provider.prompts[-1]
        )
        sizes.append(len(provider.prompts[-1]))
    assert sizes[1] < sizes[0] + 40
