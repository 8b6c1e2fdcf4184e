"""How near a program can come to the CPU backstop, where the machine would decide its verdict.

Each of these repeats for ever an operation that is slow but costs no step, as often in each round
as one step pays for. `run` has no clock, so only the runtime's counts can stop it.
"""

import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from command_line import write_files

STEPS, BACKSTOP_SECONDS = 10**7, 60
HEADING = """\
DECLARE X, Y, Huge, Tiny : REAL
DECLARE N, I : INTEGER
DECLARE S, T, Digits, Long : STRING
DECLARE Falling : ARRAY[1:200000] OF INTEGER
DECLARE Day : DATE
INPUT X, Huge, Tiny, Loose, Digits
FOR I ← 1 TO 200000
    Falling[I] ← -I
    Long ← Long & "{}"
NEXT I
FOR I ← 1 TO 250
    OPENFILE "file " & I FOR WRITE
    CLOSEFILE "file " & I
NEXT I
WHILE TRUE
"""
STDIN = "3.3333333333333335 1.2345678912345678e300 1.2345678912345678e-300 0.5\n1.25e-300\n"
LINES = {
    "rounding": "Y ← ROUND(X, 2)",
    "rounding a half": "Y ← ROUND(X, 15)",
    "text of an INTEGER": "S ← NUM_TO_STR(I)",
    "text of a REAL": "S ← NUM_TO_STR(X)",
    "text of a huge REAL": "S ← NUM_TO_STR(Huge)",
    "text of a tiny REAL": "S ← NUM_TO_STR(Tiny)",
    "text of a DATE": "S ← NUM_TO_STR(Day)",
    "reading a number": "Y ← STR_TO_NUM(Digits)",
    "MOD of REALs": "Y ← Huge MOD X",
    "power": "Y ← X ^ X",
    "loose arithmetic": "Loose ← Loose + Loose / 9999999999",
    "an array as a set": "IF I IN Falling THEN N ← 1",
    "finding a file": 'OPENFILE "file 250" FOR APPEND\nCLOSEFILE "file 250"',
    "appending to a shared string": 'T ← S\nS ← S & "y"',
    "appending to a long one": 'T ← Long\nLong ← Long & "y"',
}


def seconds_to_stop(binary, scratch, name):
    source = HEADING.format("x" * 60) + f"{LINES[name]}\n" * 31 + "ENDWHILE\n"
    folder = write_files(scratch / name, {"a.pseudo": source})
    start = time.monotonic()
    done = subprocess.run([binary, "run", folder / "a.pseudo", "--steps", str(STEPS)], input=STDIN,
                          capture_output=True, text=True)
    assert done.returncode == 3 and "Step limit exceeded" in done.stderr, (name, done.stderr)
    return time.monotonic() - start


def run(binary, scratch, quick):
    names = ["appending to a long one"] if quick else LINES
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        seconds = dict(zip(names, pool.map(partial(seconds_to_stop, binary, scratch), names)))
    return {"seconds": seconds, "most_of_the_backstop": max(seconds.values()) / BACKSTOP_SECONDS}
