"""Ten minutes of libFuzzer on each of our own readers. A finding fails the run."""

import re
import subprocess
from pathlib import Path

FUZZ = Path(__file__).resolve().parents[1] / "fuzz" / "run"


def run(binary, scratch, quick):
    done = subprocess.run([FUZZ, "1" if quick else "600"], stdout=subprocess.PIPE, text=True)
    assert done.returncode == 0, done.stdout
    return {f"{target} runs": int(runs)
            for target, runs in re.findall(r"^(\w+): (\d+) runs", done.stdout, re.M)}
