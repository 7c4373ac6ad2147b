"""What each process counts for Prometheus. No label holds an id or a user's words."""

from prometheus_client import Counter, Histogram, disable_created_metrics

from agents.models.endpoint import Usage

disable_created_metrics()  # type: ignore[no-untyped-call]

SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)

REQUESTS = Counter("zafu_requests", "Requests answered.", ["method", "route", "status"])
REQUEST_SECONDS = Histogram(
    "zafu_request_seconds", "From a request to the start of its answer.", ["route"], buckets=SECONDS
)
FIRST_AUDIO_SECONDS = Histogram(
    "zafu_first_audio_seconds", "From a check-in to its first segment.", buckets=SECONDS[2:]
)
WINDOWS = Counter("zafu_windows", "Windows filled.")
LATE_WINDOWS = Counter("zafu_late_windows", "Windows filled after a waiting player needed them.")
OPEN_PASSAGES = Counter(
    "zafu_open_passages", "Open passages: `model`, or why the library stood in.", ["outcome"]
)
SHED = Counter("zafu_shed", "Requests for new work that were refused for load.")
FLAGS = Counter("zafu_flags", "Flags raised.", ["level"])
JOBS = Counter("zafu_jobs", "Attempts at jobs.", ["kind", "outcome"])
JOB_WAIT_SECONDS = Histogram(
    "zafu_job_wait_seconds", "From a job's creation to its first start.", ["kind"], buckets=SECONDS
)
TOKENS = Counter("zafu_model_tokens", "Tokens sent to models and written by them.", ["model"])
DOLLARS = Counter("zafu_model_dollars", "What those cost, at LiteLLM's prices.", ["model"])

# A series that first appears at 1 shows no increase, so the first flag would raise no alarm.
for _level in ("concern", "crisis"):
    FLAGS.labels(_level)


def count_usage(model: str, usage: Usage) -> None:
    TOKENS.labels(model).inc(usage.tokens)
    DOLLARS.labels(model).inc(usage.dollars)
