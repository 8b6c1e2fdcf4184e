"""Posts submissions from many connections. It shares the machine, so it does little else."""

import asyncio
import json
import re
import sys
import time
from dataclasses import dataclass
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "service"))
from pseudograde_server import Server  # noqa: E402

__all__ = ["Server", "post"]

VERDICT = re.compile(rb'"verdict": ?"(\w+)"')
LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


@dataclass
class Result:
    seconds: float
    waits: list  # In the order of the sources.
    verdicts: list

    @property
    def rate(self):
        return len(self.waits) / self.seconds


def request(course, problem, number, source):
    body = json.dumps({"problem": problem, "student": f"s{number % 1000}", "source": source})
    return (f"POST /submit?wait=60 HTTP/1.1\r\nHost: bench\r\nContent-Type: application/json\r\n"
            f"Authorization: Bearer {course.token}\r\nContent-Length: {len(body)}\r\n\r\n{body}"
            ).encode()


async def client(address, numbered_requests, result, due):
    reader, writer = await asyncio.open_connection(*address)
    for number, message in numbered_requests:
        start = due(number)
        if start > time.perf_counter():
            await asyncio.sleep(start - time.perf_counter())
            start = time.perf_counter()
        writer.write(message)
        head = await reader.readuntil(b"\r\n\r\n")
        body = await reader.readexactly(int(LENGTH.search(head)[1]))
        assert head.startswith(b"HTTP/1.1 201"), head + body
        result.waits[number] = time.perf_counter() - start
        result.verdicts[number] = VERDICT.search(body)[1].decode()
    writer.close()


def post(course, problem, sources, connections=16, per_second=None):
    """Waits for each verdict. With `per_second`, they arrive on time whatever the replies."""
    requests = [request(course, problem, *numbered) for numbered in enumerate(sources)]
    result = Result(0, [None] * len(requests), [None] * len(requests))
    shared, start = enumerate(requests), time.perf_counter()

    def due(number):
        return start + 0.1 + number / per_second if per_second else time.perf_counter()

    async def everyone():
        await asyncio.gather(*(client(course.server.address, shared, result, due)
                               for _ in range(connections)))

    asyncio.run(everyone())
    result.seconds = time.perf_counter() - start
    return result
