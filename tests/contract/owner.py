"""Someone who has one of everything, so that each route can be asked about something real."""

import io
import re
import shutil
import sqlite3
from datetime import UTC, datetime
from urllib.parse import urlsplit

from PIL import Image

from agents.knowledge.notes import shipped_notes
from backend.contract.operations import JSON
from backend.jobs.service import beat
from backend.jobs.tables import ModelState
from backend.library.auditions import Audition, try_audio
from backend.ratings import blind
from backend.ratings.blind_schemas import Queued
from backend.staff.tables import Role
from meditation.pace import Pace
from tests.backend.studies.simulated import DESIGN
from tests.contract.operations import API, example_in
from tests.harness.phone import CRISIS

SETTINGS = {
    "rate_limits": False,
    "access_token_seconds": 86_400,
    "longest_hold_seconds": 0.1,
    # Mail is only queued, since nothing runs its job.
    "smtp_url": "smtp://127.0.0.1:9",
    "mail_from": "zafu@example.org",
}
FOR_ADMINS = (
    *("list_staff", "invite_staff", "remove_staff", "list_audit", "close_rating_round"),
    *(
        "create_study",
        "redesign_study",
        "delete_study",
        "open_study",
        "close_study",
        "export_study",
    ),
)
PROSE = b"# Sitting\n\nSit in a way that feels steady. Let your shoulders rest.\n"
TEMPLATE = "test-interview"


def photo():
    Image.new("RGB", (32, 32), "teal").save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def bearer(phone):
    return {"Authorization": f"Bearer {phone.tokens['access_token']}"}


class Owner:
    def __init__(self, zafu):
        self.zafu, self.phone = zafu, zafu.phone()
        self.clinician, self.admin = zafu.staff(), zafu.staff("Admin A", Role.ADMIN)
        # `ids` are by a path parameter's name. `links` are the paths of the URLs in answers.
        self.ids, self.links = {}, []
        refresh = {"refresh_token": self.phone.tokens["refresh_token"]}
        self.bodies = {"refresh_tokens": refresh, "sign_out": refresh}
        self.files = {"create_upload": photo(), "import_file": PROSE, "add_document": PROSE}
        with zafu.runtime.transaction() as db:
            beat(db, "worker", ModelState.NONE, 86_400)
        self._use_the_app()
        self._use_the_dashboard()
        self._do_research()
        self._keep()

    def do(self, name, **changes):
        (operation,) = (each for each in API if each.name == name and each.method != "HEAD")
        reply = self.zafu.http.request(**self.request(operation) | changes)
        assert reply.is_success, f"{operation}: {reply.text}"
        self._note_links(reply.text)
        return reply.json() if reply.text.startswith("{") else reply.content

    def _note_links(self, text):
        self.links += [urlsplit(url).path for url in re.findall(r'"(http://testserver/.*?)"', text)]

    def _use_the_app(self):
        zafu, phone, ids, do = self.zafu, self.phone, self.ids, self.do
        phone.profile(share_with_teachers=True)
        self.files["import_account"] = do("export_account")
        ids["import_id"] = do("import_account")["id"]
        ids["session_id"] = zafu.sit(phone)["id"]
        self.links.append(urlsplit(phone.segments(do("get_session"))[0].url).path)
        do("give_feedback")
        do("add_favourite")
        ids["sit_id"] = phone.practise(datetime.now(UTC), session_id=ids["session_id"])["id"]
        do("set_reminders")
        self.links.append(urlsplit(phone.segments(do("make_timer"))[0].url).path)
        ids["reflection_id"] = do("create_reflection")["id"]
        do("send_message")
        ids["memory_id"] = do("add_memory")["memory"]["id"]
        ids |= {"note_id": shipped_notes()[0].id, "loop": "rain", "questionnaire_id": "gad-7"}
        do("answer_questionnaire")
        ids["plan_id"] = (plan := do("create_plan"))["id"]
        activities = (each for day in plan["days"][1:] for each in day["activities"])
        ids["activity_id"] = next(each["id"] for each in activities if each["technique"])
        ids |= {"experience_id": do("create_experience")["id"], "index": 0}
        ids["upload_id"] = do("create_upload")["id"]
        # One has audio, and one has pictures.
        situations = ("I can't sleep, my mind is racing", "I feel lonely")
        others = [do("create_experience", json={"situation": each}) for each in situations]
        zafu.work()
        for each in others:
            do("get_experience", url=f"/v1/experiences/{each['id']}")

    def _use_the_dashboard(self):
        zafu, ids, do = self.zafu, self.ids, self.do
        zafu.phone().check_in(note=CRISIS)
        ids["flag_id"] = do("list_flags")["items"][0]["id"]
        teacher = zafu.reviewer()
        ids["staff_id"] = teacher.get("/me")["id"]
        draft = teacher.reword(teacher.version(TEMPLATE))
        self.bodies["create_version"] = {"base": 2, "content": draft["content"] | {"name": "Tests"}}
        ids |= {"template_id": TEMPLATE, "number": 2, "passage": "welcome", "wording": 0}
        voice = zafu.runtime.settings.voice
        try_audio(zafu.runtime, Audition(TEMPLATE, 2, "welcome", 0, voice, Pace.STEADY))
        ids |= {"comparison_id": do("create_comparison")["id"], "side": "a"}
        ids["document_id"] = do("add_document")["id"]
        zafu.work()
        # No job is run after this.
        ids["brief_id"] = do("create_brief")["id"]
        do("set_credentials")

    def _do_research(self):
        ids, do = self.ids, self.do
        # Neither arm pauses anything, so that every other route still answers.
        arms = [{"name": name, "treatment": "full"} for name in ("One", "Other")]
        study = do("create_study", json=DESIGN | {"arms": arms})
        ids |= {"study_id": study["id"], "sheet": "days", "round_id": "a-round"}
        do("open_study")
        do("join_study")
        ids["simulation_id"] = do("create_simulation")["id"]
        named = dict.fromkeys(("persona_id", "persona", "about", "goal", "technique"), "a")
        script = Queued(**named, arm="full", minutes=3, passages=[{"start": 0, "text": "Sit."}])
        with self.zafu.runtime.transaction() as db:
            blind.queue(db, ids["round_id"], "none", [script])
        ids["blind_script_id"] = do("get_rating_round")["items"][0]["id"]

    def place(self, operation):
        """The path parameters that name something of theirs."""
        if operation.is_linked:
            found = [match for link in self.links if (match := operation.pattern.match(link))]
            assert found, f"In owner.py, get an answer that has a link to {operation}"
            return found[0].groupdict()
        missing = operation.pattern.groupindex.keys() - self.ids.keys()
        assert not missing, f"In owner.py, add {missing} to `ids`, for {operation}"
        return {name: self.ids[name] for name in operation.pattern.groupindex}

    def token_for(self, operation):
        if not operation.is_staffs:
            return bearer(self.phone)
        return bearer(self.admin if operation.name in FOR_ADMINS else self.clinician)

    def request(self, operation):
        """A valid one, as arguments for httpx."""
        request = {
            "method": operation.method,
            "url": operation.path.format(**self.place(operation)),
            "headers": self.token_for(operation),
        }
        if (body := operation.described.get("requestBody")) and JSON in body["content"]:
            request["json"] = self.bodies.get(operation.name, example_in(body))
            assert request["json"] is not None, f"In examples.yaml, add the body of {operation}"
        elif body:
            assert operation.name in self.files, f"In owner.py, add to `files` for {operation}"
            request["content"] = self.files[operation.name]
            request["params"] = {"name": "sitting.md"} if "name" in operation.parameters else {}
        return request

    def _folders(self):
        return [each for each in self.zafu.runtime.settings.data_dir.iterdir() if each.is_dir()]

    def _keep(self):
        self._rows = sqlite3.connect(":memory:")
        self._files = self.zafu.runtime.settings.data_dir.with_name("kept")
        with self.zafu.runtime.engine.connect() as connection:
            connection.connection.driver_connection.backup(self._rows)
        for folder in self._folders():
            shutil.copytree(folder, self._files / folder.name)

    def restore(self):
        """Undo whatever has been asked since, even an erasure."""
        with self.zafu.runtime.engine.connect() as connection:
            self._rows.backup(connection.connection.driver_connection)
        shutil.copytree(self._files, self.zafu.runtime.settings.data_dir, dirs_exist_ok=True)
