"""100,000 random programs, on which both tiers must agree with the evaluator."""

import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "compiler"))
from differential import compare_many  # noqa: E402

SEEDS_APART = 10**6


def run(binary, scratch, quick):
    batches, each = (2, 10) if quick else (4, 25000)
    with ProcessPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = pool.map(compare_many, range(0, batches * SEEDS_APART, SEEDS_APART),
                           [each] * batches)
        endings = sum(results, Counter())
    return {"programs": endings.total(), **dict(endings.most_common())}
