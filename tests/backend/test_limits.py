from backend.sessions import planning


def test_too_many_requests_are_refused_with_a_time_to_wait(zafu):
    replies = [zafu.http.post("/v1/auth/device", json={}) for _ in range(121)]
    assert [reply.status_code for reply in replies[-2:]] == [200, 429]
    assert 1 <= int(replies[-1].headers["retry-after"]) <= 60


def test_rate_limits_can_be_turned_off(start):
    http = start(rate_limits="off").http
    assert all(http.post("/v1/auth/device", json={}).is_success for _ in range(121))


def test_a_huge_body_is_refused_whether_or_not_it_says_its_size(zafu):
    for body in (b" " * 1_000_001, iter([b" " * 600_000] * 2)):
        assert zafu.http.post("/v1/auth/refresh", content=body).json()["code"] == "body_too_large"


def test_whatever_is_not_json_is_a_problem_and_no_crash(zafu):
    json = {"Content-Type": "application/json"}
    for body in (b"{", b"[]", b"\xff\xfe\xfd", b"[" * 100_000, b""):
        reply = zafu.http.post("/v1/auth/refresh", content=body, headers=json)
        assert reply.status_code in (400, 422)
        assert reply.headers["content-type"] == "application/problem+json"


def test_an_unknown_route_is_a_problem_too(zafu):
    assert zafu.http.get("/v1/nothing").json()["code"] == "not_found"


def test_a_crash_tells_the_client_nothing_of_its_cause(phone, monkeypatch):
    monkeypatch.setattr(planning, "lay_out", lambda *_: {}["zebrawood"])
    reply = phone.post("/v1/sessions", {"minutes": 3})
    assert (reply.status_code, reply.json()["code"]) == (500, "internal_error")
    assert "zebrawood" not in reply.text
