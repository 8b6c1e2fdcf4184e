"""The database on a small file system of its own, which is really filled."""

import errno
import os
import signal
import subprocess
from pathlib import Path

import pytest

from pseudograde_server import Server, wait_for
from service_samples import RIGHT, distinct, refusal
from under_test import BINARY


class SmallDisk:
    """A tmpfs in a private mount namespace, which needs no root."""

    def __init__(self, folder):
        self.folder, self.launcher = folder / "disk", folder / "launch"
        self.folder.mkdir()
        script = 'mount -t tmpfs -o size=8m small "$0" && echo mounted && exec cat'
        self.holder = subprocess.Popen(
            ["unshare", "--map-root-user", "--mount", "sh", "-c", script, self.folder],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.holder.stdout.readline() == b"mounted\n"
        self.inside = Path(f"/proc/{self.holder.pid}/root{self.folder}")
        self.launcher.write_text(f"#!/bin/sh\nexec nsenter --target {self.holder.pid} --user"
                                 f' --mount --preserve-credentials "{BINARY}" "$@"\n')
        self.launcher.chmod(0o755)

    def fill(self):
        with pytest.raises(OSError) as full:
            (self.inside / "filler").write_bytes(bytes(8 << 20))
        assert full.value.errno == errno.ENOSPC

    def make_room(self):
        (self.inside / "filler").unlink()


@pytest.fixture
def disk(tmp_path):
    small = SmallDisk(tmp_path)
    yield small
    small.holder.communicate()


@pytest.fixture
def server(disk):
    with Server(disk.folder, "--graders", 1, binary=disk.launcher) as running:
        yield running


def submit_until_refused(teacher):
    """Gives the ids of those that were acknowledged first."""
    ids = []
    for number in range(1000):
        reply = teacher.submit("double", "bob", distinct(RIGHT, number), wait=0)
        if reply.status not in (201, 202):
            break
        ids.append(reply.json["id"])
    refusal(reply, 503, "unavailable", "full")
    assert reply.headers["Retry-After"]
    return ids


def assert_all_graded(teacher, ids):
    wait_for(lambda: teacher.get("/healthz")["queued"] == 0, "the queue to empty")
    for id_ in ids:
        assert teacher.get(f"/api/v1/submissions/{id_}?wait=100")["verdict"] == "accepted"
        assert len(teacher.items(f"/api/v1/submissions/{id_}/gradings")) == 1
    assert sorted(one["id"] for one in teacher.items("submissions")) == sorted(ids)
    teacher.server.command("doctor")


def test_gradings_that_cannot_be_stored_wait_for_room_and_cost_no_try(disk, server, owner):
    [grader] = server.grader_ids()
    os.kill(grader, signal.SIGSTOP)
    ids = [owner.submit("double", "ada", distinct(RIGHT, -n), wait=0).expect(202)["id"]
           for n in range(1, 9)]
    disk.fill()
    ids += submit_until_refused(owner)
    os.kill(grader, signal.SIGCONT)
    assert owner.get(f"/api/v1/submissions/{ids[7]}?wait=5")["verdict"] is None
    assert owner.get("gradebook"), "reading goes on"
    disk.make_room()
    assert_all_graded(owner, ids + [owner.grade("double", "cy", RIGHT)["id"]])


def test_a_server_killed_on_a_full_disk_loses_nothing(disk, server, owner):
    ids = [owner.grade("double", "ada", RIGHT)["id"]]
    disk.fill()
    ids += submit_until_refused(owner)
    server.kill()
    disk.make_room()
    server.start()
    assert_all_graded(owner, ids)


def test_a_backup_that_does_not_fit_says_so_and_leaves_no_file(disk, server, owner):
    disk.fill()
    before = set(disk.inside.iterdir())
    done = subprocess.run(server.argv("backup", disk.folder / "copy.db"), capture_output=True)
    assert done.returncode and b"full" in done.stderr, done.stderr
    assert set(disk.inside.iterdir()) == before
