"""`zafu serve`, which a test may kill and start again on the same port."""

import shutil
import subprocess
import threading
from contextlib import suppress

import httpx
import psutil

from tests.harness.processes import COMMAND, end, family, free_port


class Embedded:
    def __init__(self, install):
        self.install, self.port, self.process, self._settings = install, free_port(), None, None
        self.http = httpx.Client(
            base_url=f"http://127.0.0.1:{self.port}", timeout=300, trust_env=False
        )
        install.log.touch()

    def ensure(self, **settings):
        """Start it, unless it is running with these settings."""
        if self.process and self.process.poll() is None and settings == self._settings:
            return
        self.stop()
        self._settings = settings
        self.process = psutil.Popen(
            [*COMMAND, "serve", "--port", str(self.port)],
            env=self.install.env | {f"ZAFU_{k.upper()}": str(v) for k, v in settings.items()},
            cwd=self.install.folder,
            # A pipe, so that a process that may write no file can still be heard.
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
        )
        threading.Thread(target=self._copy_log, args=[self.process.stdout], daemon=True).start()

    def _copy_log(self, pipe):
        with pipe, self.install.log.open("ab", buffering=0) as log:
            shutil.copyfileobj(pipe, log)

    def kill(self):
        for each in family(self.process):
            with suppress(psutil.NoSuchProcess):
                each.kill()
        self.process.wait()

    def stop(self):
        if self.process:
            end(self.process)
