"""Which entries lend each other meaning.

This is worked out for every search, so that nothing stored of one entry tells of another.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from agents.recall.entries import Entry

LENT = {-2: 0.25, -1: 0.3, 1: 0.25, 2: 0.125}
"""The share that an entry takes of the one so many places from it."""
LENT_BY_A_QUESTION = 0.7
"""An answer often leaves its subject to the question before it."""


def thread_numbers(entries: Sequence[Entry]) -> NDArray[np.intp]:
    """An entry with no thread is a thread by itself."""
    numbers: dict[str | int, int] = {}
    return np.array(
        [numbers.setdefault(each.thread or at, len(numbers)) for at, each in enumerate(entries)]
    )


def windows(threads: NDArray[np.intp], asks: NDArray[np.bool_], reach: float) -> sparse.csr_array:
    """A matrix that adds to each entry's row a share of its neighbours' rows."""
    # Threads may be interleaved, as when two conversations overlap in time.
    order = np.argsort(threads, kind="stable")
    rows, columns, shares = [order], [order], [np.ones(len(order))]
    for offset, share in LENT.items():
        earlier, later = order[: -abs(offset)], order[abs(offset) :]
        together = threads[earlier] == threads[later]
        takers, lenders = (later, earlier) if offset < 0 else (earlier, later)
        rows.append(takers[together])
        columns.append(lenders[together])
        answered = asks[lenders[together]] & (offset == -1)
        shares.append(reach * np.where(answered, LENT_BY_A_QUESTION, share))
    places = np.concatenate(rows), np.concatenate(columns)
    return sparse.csr_array((np.concatenate(shares).astype(np.float32), places))


def wholes(threads: NDArray[np.intp]) -> sparse.csr_array:
    """A matrix that sums the rows of each thread."""
    count = len(threads)
    return sparse.csr_array((np.ones(count, np.float32), (threads, np.arange(count))))
