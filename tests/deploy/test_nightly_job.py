"""The cron entry's own command line, run with its paths moved to a scratch folder."""

import re
import subprocess

import pytest

from pseudograde_server import Server
from under_test import BINARY, ROOT

INSTALL = ROOT / "deploy" / "install"
CRONTAB = (INSTALL / "pseudograde.cron").read_text()


def run_entry(pattern, db, backups):
    command = re.search(rf"^{pattern} \* \* \* pseudograde (.*)", CRONTAB, re.M)[1]
    assert "%" not in command, "cron would read it as a new line"
    settings = {"PATH": f"{BINARY.parent}:{INSTALL}:/usr/bin:/bin", "DB": db, "BACKUPS": backups}
    return subprocess.run(["/bin/sh", "-c", command], env=settings, capture_output=True, text=True)


def nightly(db, backups):
    return run_entry(r"\d+ \d+", db, backups)


def set_problem(course, answer):
    course.put("problems/p", {"title": "P", "cases": [{"stdout": answer}]})


@pytest.fixture
def course(tmp_path):
    (tmp_path / "back ups").mkdir()
    with Server(tmp_path / "data", "--graders", 1) as server:
        teacher = server.course("cs")
        set_problem(teacher, "1")
        teacher.grade("p", "s01", "OUTPUT 1")
        yield teacher


def test_a_quiet_night_leaves_a_backup_that_serves_and_drops_only_the_oldest(course, tmp_path):
    backups = tmp_path / "back ups"
    old = [f"nightly-202001{day:02}T031700Z.db" for day in range(1, 16)]
    for name in old + ["before-upgrade-20190101T000000Z.db"]:
        (backups / name).touch()
    done = nightly(course.server.db, backups)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    *kept, newest = sorted(path.name for path in backups.iterdir())
    assert kept == ["before-upgrade-20190101T000000Z.db"] + old[2:]

    (tmp_path / "restored").mkdir()
    (backups / newest).rename(tmp_path / "restored" / "pseudograde.db")
    with Server(tmp_path / "restored", "--graders", 1) as restored:
        assert restored.course("cs").mark("s01", "p")["score"] == 1


def test_stale_marks_are_previewed_and_move_only_with_the_extra_line(course, tmp_path):
    set_problem(course, "2")
    done = nightly(course.server.db, tmp_path / "back ups")
    assert done.returncode == 0 and "s01: 1 -> 0" in done.stdout and "--stale" in done.stdout
    assert course.mark("s01", "p")["score"] == 1
    assert run_entry(r"# \d+ \d+", course.server.db, "").returncode == 0
    assert course.mark("s01", "p")["score"] == 0


def test_a_backup_that_fails_is_reported(course, tmp_path):
    done = nightly(course.server.db, tmp_path / "missing")
    assert done.returncode != 0 and "missing" in done.stderr


def test_a_machine_with_no_database_sends_no_mail(tmp_path):
    done = nightly(tmp_path / "none.db", tmp_path)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


@pytest.mark.parametrize("keep", ["0", "-1", "many", ""])
def test_it_refuses_to_keep_no_backups(keep, tmp_path):
    done = subprocess.run([INSTALL / "pseudograde-nightly", tmp_path / "a.db", tmp_path, keep],
                          capture_output=True, text=True)
    assert done.returncode == 64 and "BACKUPS_TO_KEEP" in done.stderr
