"""A folder that a test can fill."""

import errno
import subprocess
from contextlib import contextmanager, suppress

import psutil
import pytest


def _mount(folder):
    with suppress(OSError):
        command = ["mount", "-t", "tmpfs", "-o", "size=64m,mode=700", "tmpfs", folder]
        return subprocess.run(command, capture_output=True).returncode == 0
    return False


class Disk:
    """A small tmpfs where one may be mounted. Elsewhere the kernel refuses the writers instead."""

    def __init__(self, folder):
        folder.mkdir(mode=0o700)
        self.folder, self.is_mounted = folder, _mount(folder)

    def full(self, writers):
        return self._filled() if self.is_mounted else _unable_to_write(writers)

    @contextmanager
    def _filled(self):
        ballast = self.folder / "ballast"
        try:
            with ballast.open("wb", buffering=0) as file, pytest.raises(OSError) as refusal:
                while True:
                    file.write(bytes(2**20))
            assert refusal.value.errno == errno.ENOSPC
            yield
        finally:
            ballast.unlink()


@contextmanager
def _unable_to_write(writers):
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("this system can neither mount a tmpfs nor limit another process's files")
    before = {each: each.rlimit(psutil.RLIMIT_FSIZE) for each in writers}
    try:
        for each, (_, hard) in before.items():
            each.rlimit(psutil.RLIMIT_FSIZE, (0, hard))
        yield
    finally:
        for each, limits in before.items():
            each.rlimit(psutil.RLIMIT_FSIZE, limits)


@contextmanager
def small_disk(folder):
    disk = Disk(folder)
    try:
        yield disk
    finally:
        if disk.is_mounted:
            subprocess.run(["umount", "--lazy", folder], check=True)
