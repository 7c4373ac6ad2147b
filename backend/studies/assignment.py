"""Which arm each place in a study belongs to: permuted blocks, of sizes that vary.

Every draw is a SHA-256 digest, so a seed gives the same sequence under any Python.
"""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count, islice
from math import gcd

# With blocks of one size, whoever knew the others in a block would know its last.
MULTIPLES = (1, 2)


def _draw(*parts: object) -> bytes:
    return sha256(":".join(map(str, parts)).encode()).digest()


def arms_in_turn(seed: int, weights: Sequence[int]) -> Iterator[int]:
    smallest = [arm for arm, weight in enumerate(weights) for _ in range(weight // gcd(*weights))]
    for number in count():
        block = smallest * MULTIPLES[_draw(seed, number)[0] % len(MULTIPLES)]
        lots = sorted((_draw(seed, number, at), arm) for at, arm in enumerate(block))
        yield from (arm for _, arm in lots)


def arm_at(seed: int, weights: Sequence[int], place: int) -> int:
    return next(islice(arms_in_turn(seed, weights), place, None))
