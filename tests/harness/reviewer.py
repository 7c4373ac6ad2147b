"""What a tool for teachers does under /v1/review."""

from copy import deepcopy

WELCOME = "Welcome. There is a quiet corner here, and it is yours for a while."


def with_wordings(content, passage_id, *wordings):
    changed = deepcopy(content)
    next(p for p in changed["passages"] if p["id"] == passage_id)["wordings"] = list(wordings)
    return changed


def texts_of(content, passage_id):
    return [w["text"] for p in content["passages"] if p["id"] == passage_id for w in p["wordings"]]


def path_of(version):
    return f"/templates/{version['template']}/versions/{version['number']}"


class Reviewer:
    def __init__(self, phone):
        self.phone = phone

    def request(self, method, path, body=None, headers=None):
        return self.phone.request(method, f"/v1/review{path}", body, headers)

    def send(self, method, path, body=None, headers=None):
        reply = self.request(method, path, body, headers)
        assert reply.is_success, reply.text
        return reply.json()

    def get(self, path):
        return self.send("GET", path)

    def version(self, template="test-interview", number=1):
        return self.get(path_of({"template": template, "number": number}))

    def save(self, base, content, **fields):
        body = {"base": base["number"], "content": content, **fields}
        return self.send("POST", f"/templates/{base['template']}/versions", body)

    def reword(self, base, passage="welcome", text=WELCOME, **fields):
        """Save a version with the passage's first wording changed."""
        rest = texts_of(base["content"], passage)[1:]
        return self.save(base, with_wordings(base["content"], passage, text, *rest), **fields)

    def attempt(self, action, version, **body):
        return self.request("POST", f"{path_of(version)}/{action}", body)

    def act(self, action, version, **body):
        return self.send("POST", f"{path_of(version)}/{action}", body)

    def approve_starters(self, *templates):
        return [self.act("approve", self.act("submit", self.version(id_))) for id_ in templates]

    def upload(self, name, content):
        headers = {"Authorization": f"Bearer {self.phone.tokens['access_token']}"}
        return self.phone.http.post(
            "/v1/review/imports", params={"name": name}, content=content, headers=headers
        )
