"""Keep a process's memory near what it uses.

glibc gives each thread a heap of its own and keeps what was freed there. A voice needs much memory
for a moment, on any of the worker's threads, so those heaps would add up to about a gigabyte.
"""

import ctypes
import gc
import platform

M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8
# A block this large goes back to the system as soon as it is freed.
LARGE_BYTES = 4 << 20
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_one_heap() -> None:
    """Call this before any thread starts."""
    if _GLIBC:
        _GLIBC.mallopt(M_ARENA_MAX, 1)
        _GLIBC.mallopt(M_MMAP_THRESHOLD, LARGE_BYTES)


def settle() -> None:
    """Call this once libraries are loaded. Collecting over all their objects takes 100 ms."""
    gc.collect()
    gc.freeze()


def give_back() -> None:
    if _GLIBC:
        _GLIBC.malloc_trim(0)
