import re

import pytest
from fastapi.testclient import TestClient

from backend.staff.service import invite
from backend.staff.tables import Role

PASSWORD = "a long enough password"


class Browser:
    """Keeps cookies, and sends each form with the token of the last page."""

    password = PASSWORD

    def __init__(self, zafu):
        self.zafu, self.http, self.csrf = zafu, TestClient(zafu.http.app), ""

    def _seen(self, reply):
        found = re.search(r'name="csrf" value="([^"]+)"', reply.text[:100_000])
        self.csrf = found[1] if found else self.csrf
        return reply

    def get(self, path):
        return self._seen(self.http.get(f"/review{path}"))

    def post(self, path, data=(), **options):
        return self._seen(
            self.http.post(f"/review{path}", data={"csrf": self.csrf} | dict(data), **options)
        )

    def invitation(self, name="Teacher A", role=Role.TEACHER):
        with self.zafu.runtime.transaction() as db:
            return invite(db, name, role, "").removeprefix("/review")

    def join(self, name="Teacher A", role=Role.TEACHER):
        self.get(link := self.invitation(name, role))
        assert self.post(link, {"password": PASSWORD, "again": PASSWORD}).url.path == "/review"
        self.get("/account")
        return self


@pytest.fixture
def browser(zafu):
    return lambda: Browser(zafu)
