import io
from concurrent.futures import ThreadPoolExecutor

import av

from tests.harness.processes import wait_until
from tests.harness.reviewer import path_of


def test_a_wording_is_heard_in_any_voice(zafu, teacher):
    path = f"{path_of(teacher.version('asides'))}/passages/turning/0.m4a"
    assert teacher.request("GET", f"{path}?voice=nobody").status_code == 422
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(teacher.request, "GET", f"{path}?voice=john&pace=brisk")
        wait_until(zafu.jobs)
        zafu.work()
    with av.open(io.BytesIO(reply.result().content)) as audio:
        assert max(abs(frame.to_ndarray()).max() for frame in audio.decode()) > 0.1
