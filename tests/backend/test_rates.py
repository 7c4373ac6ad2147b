"""Rates that several API processes count together, in real Redis."""

import pytest

from backend import rates
from backend.problems import Problem
from backend.rates import Rate
from tests.harness.processes import free_port

ADDRESS, NAME = "203.0.113.7", "sam@example.org"
SIGN_INS_A_MINUTE = 20


@pytest.fixture
def redis(_redis):
    _redis[1].flushall()
    return _redis


def allowed(apis, caller):
    """How many of twice the limit get through, when they go to each API in turn."""
    passed = 0
    for number in range(2 * SIGN_INS_A_MINUTE):
        try:
            apis[number % len(apis)].runtime.rates.count(Rate.SIGN_IN, caller)
            passed += 1
        except Problem as refusal:
            assert refusal.details.code == "rate_limited"
            assert 1 <= int(refusal.headers["Retry-After"]) <= 60
    return passed


def test_two_apis_share_their_counts_and_redis_holds_no_address_or_name(start, redis):
    url, client = redis
    apis = start(broker_url=url), start(broker_url=url)
    assert allowed(apis, ADDRESS) == allowed(apis, NAME) == SIGN_INS_A_MINUTE
    held = {key.decode(): client.get(key) for key in client.scan_iter()}
    assert held and all(count.isdigit() for count in held.values())
    assert not any(ADDRESS in key or NAME in key for key in held)
    assert all(client.ttl(key) > 0 for key in held)


def test_each_counts_alone_while_redis_refuses_and_they_share_again_after(
    start, redis, monkeypatch
):
    monkeypatch.setattr(rates, "REDIS_RESTS_FOR", 0)
    url, client = redis
    apis = start(broker_url=url), start(broker_url=url)
    client.config_set("maxmemory", 1)
    try:
        assert allowed(apis, ADDRESS) == 2 * SIGN_INS_A_MINUTE
        assert allowed(apis, ADDRESS) == 0
    finally:
        client.config_set("maxmemory", 0)
    assert allowed(apis, NAME) == SIGN_INS_A_MINUTE


def test_an_api_serves_and_still_counts_while_redis_is_away(start):
    api = start(broker_url=f"redis://127.0.0.1:{free_port()}")
    assert api.phone().get("/v1/me").status_code == 200
    assert allowed([api], ADDRESS) == SIGN_INS_A_MINUTE
