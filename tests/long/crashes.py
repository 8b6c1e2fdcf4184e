"""Kills the server, its graders and `regrade` with SIGKILL at random moments under load, and checks
that every acknowledged submission is still there with exactly one current grading, the right one.
"""

import http.client
import itertools
import os
import random
import signal
import subprocess
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "service"))
from pseudograde_server import Server, wait_for  # noqa: E402
from service_samples import RIGHT, SQUARE, distinct, doubling  # noqa: E402

CLIENTS = 4
SCORES = {RIGHT: 4, SQUARE: 2}

BROKEN_RECORDS = """
    SELECT s.id FROM submissions s
    LEFT JOIN gradings g ON g.submission_id = s.id AND g.number = s.grading
    LEFT JOIN reports r ON r.id = g.report_id
    WHERE r.verdict IS NOT s.verdict OR r.score IS NOT s.score OR s.grading IS NULL
        OR s.grading <> (SELECT count(*) FROM gradings WHERE submission_id = s.id)
        OR 1 <> (SELECT count(*) FROM gradings WHERE submission_id = s.id AND regrade_id IS NULL)
    UNION SELECT submission_id FROM gradings GROUP BY submission_id, regrade_id HAVING count(*) > 1
"""


class Class:
    """Students who send each submission again, with its key, until it is acknowledged."""

    def __init__(self, teacher):
        self.teacher, self.acknowledged, self.done = teacher, {}, threading.Event()

    def keep_submitting(self, student):
        chance = random.Random(student)
        for number in itertools.takewhile(lambda _: not self.done.is_set(), itertools.count()):
            source = chance.choice(list(SCORES))
            reply = wait_for(lambda: self.try_to_submit(student, number, source))
            self.acknowledged[reply.expect(200, 201, 202)["id"]] = SCORES[source]
            time.sleep(chance.uniform(0, 0.02))

    def try_to_submit(self, student, number, source):
        with suppress(OSError, http.client.HTTPException):
            return self.teacher.submit("double", student, distinct(source, f"{student} {number}"),
                                       wait=number % 2, key=str(number))


def kill_graders(server, *_):
    for grader in wait_for(server.grader_ids):
        with suppress(ProcessLookupError):
            os.kill(grader, signal.SIGKILL)


def kill_server(server, *_):
    server.kill()
    server.start()


def kill_regrade(server, teacher, chance):
    """Half of the time the server is down, so that the command is doing the work itself."""
    teacher.put("problems/double", doubling(limits={"steps": chance.randrange(10**6, 10**7)}))
    alone = chance.random() < 0.5
    if alone:
        server.kill()
    with subprocess.Popen(server.argv("regrade", "--stale"), stdout=subprocess.DEVNULL) as regrade:
        time.sleep(chance.uniform(0.05, 0.4))
        regrade.kill()
    if alone:
        server.start()


def run(binary, scratch, quick):
    chance, kills = random.Random(1), Counter()
    actions = [kill_server, kill_graders, kill_regrade]
    with Server(Path(scratch) / "crashes", "--graders", 2, binary=binary) as server:
        teacher = server.course("cs")
        teacher.put("problems/double", doubling())
        students = Class(teacher)
        with ThreadPoolExecutor(CLIENTS) as pool:
            clients = [pool.submit(students.keep_submitting, f"s{n}") for n in range(CLIENTS)]
            try:
                for action in itertools.islice(itertools.cycle(actions), 6 if quick else 200):
                    before = len(students.acknowledged)
                    wait_for(lambda: len(students.acknowledged) > before, "a submission")
                    time.sleep(chance.uniform(0, 0.1))
                    action(server, teacher, chance)
                    kills[action.__name__] += 1
            finally:
                students.done.set()
        for client in clients:
            client.result()
        while server.sql("SELECT 1 FROM jobs LIMIT 1"):
            left = server.sql("SELECT count(*) FROM jobs")
            wait_for(lambda: server.sql("SELECT count(*) FROM jobs") != left or left == [(0,)])
        given_up = server.sql("SELECT count(*) FROM submissions WHERE score IS NULL")[0][0]
        server.command("regrade", "--failed")

        assert dict(server.sql("SELECT id, score FROM submissions")) == students.acknowledged
        assert server.sql(BROKEN_RECORDS) == []
        server.command("doctor")
        return dict(kills, submissions=len(students.acknowledged), internal_errors=given_up,
                    gradings=server.sql("SELECT count(*) FROM gradings")[0][0])
