"""Stops a grader with SIGSTOP. Others go on meanwhile, and its submission gets its verdict once the
server has given up on it. That takes half a minute, so a quick run lets the grader go on instead.
"""

import os
import signal
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "service"))
from pseudograde_server import Server  # noqa: E402
from service_samples import RIGHT, distinct, doubling  # noqa: E402


def run(binary, scratch, quick):
    with Server(Path(scratch) / "hung_grader", "--graders", 2, binary=binary) as server:
        teacher = server.course("cs")
        teacher.put("problems/double", doubling())
        hung = server.grader_ids()[0]
        os.kill(hung, signal.SIGSTOP)
        start = time.monotonic()
        for number in range(1000):
            reply = teacher.submit("double", "ada", distinct(RIGHT, number), wait=1)
            if reply.status == 202:
                break
        reply.expect(202)
        assert teacher.grade("double", "bob", RIGHT)["verdict"] == "accepted"
        if quick:
            os.kill(hung, signal.SIGCONT)
        assert teacher.get(reply.headers["Location"] + "?wait=100")["verdict"] == "accepted"
        assert (hung in server.grader_ids()) == quick
        return {"seconds_to_verdict": round(time.monotonic() - start, 1)}
