import math
import threading

import pytest

from agents.models.endpoint import Endpoint, TooLate
from tests.harness.processes import wait_until
from worker.turnstile import Turnstile

EMBEDDED = Endpoint("openai/embedded", budget="small")


def test_the_earliest_deadline_goes_next():
    turnstile, order = Turnstile(), []

    def take(deadline):
        with turnstile.turn(deadline):
            order.append(deadline)

    threads = [threading.Thread(target=take, args=[deadline]) for deadline in (3, 1, 2)]
    with turnstile.turn(0):
        for thread in threads:
            thread.start()
        wait_until(lambda: len(turnstile._waiting) == 3)
    for thread in threads:
        thread.join()
    assert order == [1, 2, 3]


def test_giving_up_leaves_the_holder_holding():
    turnstile = Turnstile()
    with turnstile.turn(0):
        for _ in range(2):
            with turnstile.turn(0, give_up=lambda: True) as entered:
                assert not entered


def test_background_work_gives_way_to_a_deadline_and_waits_for_quiet(zafu, monkeypatch):
    monkeypatch.setattr("worker.workshop.QUIET_SECONDS", 0.4)
    shop, order = zafu.shop, []

    def take(deadline):
        with shop.cpu.turn(deadline):
            order.append(deadline)

    turn = shop.background(EMBEDDED, "alignment", lambda: False)
    idler, listener = (threading.Thread(target=take, args=[due]) for due in (math.inf, 1))
    with turn() as deadline:
        idler.start()
        wait_until(lambda: shop.cpu._waiting)
        assert not deadline.has_passed()
        listener.start()
        wait_until(deadline.has_passed)
    with turn():
        assert order == [1, math.inf] and not shop.cpu.is_wanted(within=0.4)


def test_a_voice_too_urgent_to_wait_still_stops_background_work(zafu):
    with zafu.shop.background(EMBEDDED, "alignment", lambda: False)() as deadline:
        with zafu.shop.cpu.turn(0, give_up=lambda: True):
            assert deadline.has_passed()
        assert deadline.has_passed()


def test_background_work_that_is_called_off_stops_waiting(zafu):
    answers = iter([False, False])
    turn = zafu.shop.background(EMBEDDED, "alignment", lambda: next(answers, True))
    with zafu.shop.cpu.turn(0), pytest.raises(TooLate), turn():
        pass


def test_a_hosted_model_takes_no_turn_at_the_cpu(start, provider):
    shop = start(**provider.settings).shop
    turn = shop.background(shop.models.endpoints[0], "alignment", lambda: False)
    with shop.cpu.turn(0), turn() as deadline:
        assert not deadline.has_passed()
