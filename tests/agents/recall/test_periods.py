from datetime import date

import pytest

from agents.recall.periods import Period, period_in

WEDNESDAY = date(2026, 3, 18)


@pytest.mark.parametrize(
    ("query", "first", "last"),
    [
        ("on 8 May, 2023", "2023-05-08", "2023-05-08"),
        ("on May 8th, 2023", "2023-05-08", "2023-05-08"),
        ("the 3rd of March", "2026-03-03", "2026-03-03"),
        ("2024-02-29", "2024-02-29", "2024-02-29"),
        ("February 2024", "2024-02-01", "2024-02-29"),
        ("in June", "2025-06-01", "2025-06-30"),
        ("in 2022", "2022-01-01", "2022-12-31"),
        ("yesterday", "2026-03-17", "2026-03-17"),
        ("last week", "2026-03-09", "2026-03-15"),
        ("last weekend", "2026-03-14", "2026-03-15"),
        ("last month", "2026-02-01", "2026-02-28"),
        ("last year", "2025-01-01", "2025-12-31"),
        ("last Wednesday", "2026-03-11", "2026-03-11"),
        ("two weeks ago", "2026-03-01", "2026-03-07"),
    ],
)
def test_a_named_time_is_read_as_days(query, first, last):
    assert period_in(query, WEDNESDAY) == Period(*map(date.fromisoformat, (first, last)))


@pytest.mark.parametrize("query", ["I may be late", "April is my aunt", "30 February", "today"])
def test_what_only_looks_like_a_past_date_names_no_period(query):
    assert period_in(query, WEDNESDAY) is None
