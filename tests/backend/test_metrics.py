from collections import Counter

import httpx
import pytest
from prometheus_client import REGISTRY, CollectorRegistry, generate_latest

from backend.health.gauges import Gauges
from backend.health.listener import listen
from backend.jobs import service as jobs
from backend.jobs.tables import ModelState
from backend.settings import Misconfigured
from tests.harness.loopback import good_passage
from tests.harness.phone import CRISIS, USUAL
from tests.harness.processes import free_port


def samples(registry=REGISTRY):
    every = (sample for family in registry.collect() for sample in family.samples)
    return Counter({" ".join([each.name, *each.labels.values()]): each.value for each in every})


def test_a_sessions_life_is_counted_without_its_ids_or_words(start, provider):
    provider.says(good_passage)
    zafu, before = start(**provider.settings), samples()
    session = zafu.sit(phone := zafu.phone(), note="I have an exam in Zanzibar")
    for _ in range(2):
        phone.download(phone.segments(session)[0].url)
    phone.check_in(note=CRISIS)
    counted = samples() - before
    assert counted["zafu_first_audio_seconds_count"] == counted["zafu_flags_total crisis"] == 1
    assert counted["zafu_windows_total"] == len(zafu.windows(session))
    assert counted["zafu_open_passages_total model"] == session["personalization"]["written"] > 0
    assert counted["zafu_model_tokens_total openai/scripted"] > 100
    assert counted["zafu_requests_total POST /v1/sessions 201"] == 2
    assert counted["zafu_jobs_total personalize done"] == 1
    assert not counted["zafu_late_windows_total"]
    text = generate_latest().decode()
    assert session["id"] not in text and "Zanzibar" not in text


def test_a_window_that_a_player_had_to_wait_for_is_late(zafu, phone):
    zafu.sit()
    session, before = phone.check_in(**USUAL), samples()
    zafu.pass_time(session, 60)
    phone.download(next(each for each in phone.segments(session) if each.window == 1).url)
    zafu.work(patient=False)
    counted = samples() - before
    assert counted["zafu_late_windows_total"] == 1
    assert counted["zafu_open_passages_total no_model"] > 0


def test_the_beat_reports_queues_workers_and_flags(zafu, phone):
    (registry := CollectorRegistry()).register(Gauges(zafu.runtime))
    phone.check_in(**USUAL)
    phone.check_in(note=CRISIS)
    with zafu.runtime.transaction() as db:
        jobs.beat(db, "mailer", ModelState.NONE, 60, ["mail"])
    now = samples(registry)
    assert now["zafu_queue_age_seconds render"] > 0 == now["zafu_queue_age_seconds mail"]
    assert (now["zafu_workers mail"], now["zafu_workers render"]) == (1, 0)
    assert now["zafu_jobs_owed render"] == now["zafu_open_flags"] == now["zafu_database_up"] == 1
    assert zafu.http.get("/readyz").status_code == 503
    with zafu.runtime.transaction() as db:
        jobs.claim(db, zafu.jobs("render")[0].id, 60)
    assert samples(registry)["zafu_queue_age_seconds render"] == 0


def test_metrics_and_health_have_a_port_of_their_own(zafu):
    well = [True]
    listen("127.0.0.1", port := free_port(), lambda: well[0])
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as http:
        assert "zafu_late_windows_total" in http.get("/metrics").text
        assert http.get("/healthz").status_code == 200
        well[0] = False
        assert http.get("/healthz").status_code == 503
    assert zafu.http.get("/metrics").status_code == 404
    with pytest.raises(Misconfigured, match="cannot serve metrics"):
        listen("127.0.0.1", port)
