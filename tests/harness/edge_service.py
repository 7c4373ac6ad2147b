"""A loopback stand-in for Microsoft's speech service, speaking its WebSocket protocol."""

import asyncio
import io
import json
import os
import re
import socket
import threading
from contextlib import contextmanager

import av
import numpy as np
from aiohttp import web

RATE = 24_000
SECONDS_A_WORD = 0.35
REFUSALS = {"refuse": 503, "forbid": 403}
# edge-tts has no setting for its address. Python runs this as it starts, from PYTHONPATH.
SITECUSTOMIZE = "import edge_tts; edge_tts.communicate.WSS_URL = {url!r}"


def _mp3(seconds):
    tone = 0.3 * np.sin(2 * np.pi * 220 * np.arange(int(seconds * RATE)) / RATE)
    frame = av.AudioFrame.from_ndarray(tone.astype(np.float32)[None], "fltp", "mono")
    frame.sample_rate, file = RATE, io.BytesIO()
    with av.open(file, "w", format="mp3") as target:
        stream = target.add_stream("mp3", rate=RATE, layout="mono")
        target.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


class EdgeService:
    """`behaviour` gives "speak", "cut" or one of `REFUSALS`, from the sentences sent so far."""

    def __init__(self):
        self.ssml, self.behaviour, self.done = [], lambda spoken: "speak", []

    def stand_in_for(self, install):
        (folder := install.folder / "site").mkdir()
        (folder / "sitecustomize.py").write_text(SITECUSTOMIZE.format(url=self.url))
        paths = filter(None, [str(folder), install.env.get("PYTHONPATH")])
        install.env["PYTHONPATH"] = os.pathsep.join(paths)

    async def handle(self, request):
        self.done.append(behaviour := self.behaviour(len(self.ssml)))
        if behaviour in REFUSALS:
            return web.Response(status=REFUSALS[behaviour])
        link = web.WebSocketResponse()
        await link.prepare(request)
        await link.receive_str()
        self.ssml.append(await link.receive_str())
        text = re.search(r"<prosody[^>]*>(.*)</prosody>", self.ssml[-1], re.DOTALL)[1]
        seconds = SECONDS_A_WORD * len(text.split())
        boundary = {"Offset": 0, "Duration": int(seconds * 1e7), "text": {"Text": text}}
        metadata = json.dumps({"Metadata": [{"Type": "SentenceBoundary", "Data": boundary}]})
        await link.send_str("X-RequestId:1\r\nPath:turn.start\r\n\r\n{}")
        await link.send_str(f"X-RequestId:1\r\nPath:audio.metadata\r\n\r\n{metadata}")
        head = b"X-RequestId:1\r\nContent-Type:audio/mpeg\r\nPath:audio\r\n"
        audio = _mp3(seconds if behaviour == "speak" else seconds / 3)
        await link.send_bytes(len(head).to_bytes(2) + head + audio)
        if behaviour == "speak":
            await link.send_str("X-RequestId:1\r\nPath:turn.end\r\n\r\n{}")
        await link.close()
        return link


@contextmanager
def edge_service():
    service, app, loop = EdgeService(), web.Application(), asyncio.new_event_loop()
    app.router.add_get("/", service.handle)
    runner, listener = web.AppRunner(app), socket.create_server(("127.0.0.1", 0))
    loop.run_until_complete(runner.setup())
    loop.run_until_complete(web.SockSite(runner, listener).start())
    service.url = f"ws://127.0.0.1:{listener.getsockname()[1]}/?scripted=1"
    threading.Thread(target=loop.run_forever, daemon=True).start()
    try:
        yield service
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
