"""The conventional judge: gcc -O0, then one bubblewrap sandbox for each case, on every core."""

import os
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import workload

SANDBOX = ["bwrap", "--unshare-all", "--die-with-parent", "--ro-bind", "/usr", "/usr",
           "--symlink", "usr/lib", "/lib", "--symlink", "usr/lib64", "/lib64"]
CASES = workload.problem()["cases"]


def judge(folder, number):
    program = Path(folder) / f"program-{number}"
    subprocess.run(["gcc", "-O0", "-x", "c", "-", "-o", program], check=True,
                   input=workload.variant(number, workload.C).encode())
    for case in CASES:
        done = subprocess.run([*SANDBOX, "--ro-bind", program, "/program", "/program"], text=True,
                              input=case["stdin"], stdout=subprocess.PIPE, check=True)
        assert done.stdout == case["stdout"]
    program.unlink()


def rate(folder, count):
    """Submissions a second. It has no HTTP and no database to slow it."""
    cores = len(os.sched_getaffinity(0))
    with ProcessPoolExecutor(cores) as pool:
        list(pool.map(partial(judge, folder), range(cores)))
        start = time.perf_counter()
        list(pool.map(partial(judge, folder), range(count)))
        return count / (time.perf_counter() - start)
