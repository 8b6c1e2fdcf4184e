"""Finds the sandboxed program that one of a test's own graders is running."""

import os
import signal
from contextlib import suppress
from pathlib import Path


def status_of(process_id):
    lines = Path(f"/proc/{process_id}/status").read_text().splitlines()
    return {name: value.strip() for name, _, value in (line.partition(":") for line in lines)}


def pause_program(grader_id):
    """Stops the grader's current program with SIGSTOP and gives its id, or None if it missed."""
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if int(status_of(folder.name)["PPid"]) != grader_id:
                continue
            if not os.readlink(folder / "exe").startswith("/memfd:program"):
                continue
            os.kill(int(folder.name), signal.SIGSTOP)
            while (state := status_of(folder.name)["State"][0]) in "RSD":
                os.sched_yield()
            return int(folder.name) if state == "T" else None
    return None
