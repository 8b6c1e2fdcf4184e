"""Heavy programs as the whole `run` command, beside their twins in plain C at gcc -O2."""

import re
import subprocess
import time
from pathlib import Path
from statistics import geometric_mean

KERNELS = Path(__file__).resolve().parent / "kernels"
# Far above what any kernel needs, so that the budget is on but never met.
STEPS = str(10**12)


def timed(command, stdin):
    start = time.perf_counter()
    done = subprocess.run(command, input=stdin, capture_output=True, check=True)
    return time.perf_counter() - start, done.stdout


def measure(binary, scratch, source, repeats):
    twin = Path(scratch) / source.stem
    subprocess.run(["gcc", "-O2", "-o", twin, source.with_suffix(".c")], check=True)
    stdin = re.search(rb"// stdin: (.*\n)", source.read_bytes())[1]
    ours, theirs = [], []
    for _ in range(repeats):
        ours.append(timed([binary, "run", source, "--steps", STEPS], stdin))
        theirs.append(timed([twin], stdin))
    outputs = {output for _, output in ours + theirs}
    assert len(outputs) == 1, f"{source.stem} and its twin disagree: {outputs}"
    return {"ms": min(ours)[0] * 1000, "c_ms": min(theirs)[0] * 1000,
            "ratio": min(ours)[0] / min(theirs)[0]}


def run(binary, scratch, quick):
    figures = {source.stem: measure(binary, scratch, source, 1 if quick else 5)
               for source in sorted(KERNELS.glob("*.pseudo"))}
    return {**figures, "geometric_mean": geometric_mean(f["ratio"] for f in figures.values())}
