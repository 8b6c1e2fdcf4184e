"""100,000 random programs, on which both tiers must agree with the evaluator."""

import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "compiler"))
from differential import compare_many  # noqa: E402

SEEDS_APART = 10**4


def run(binary, scratch, quick):
    batches, each = (2, 10) if quick else (100, 1000)
    endings, failures = Counter(), []
    with ProcessPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for batch in as_completed(pool.submit(compare_many, number * SEEDS_APART, each)
                                  for number in range(batches)):
            if batch.exception():
                failures.append(batch.exception())
                print(repr(failures[-1]), file=sys.stderr, flush=True)  # The rest may take long.
            else:
                endings += batch.result()
    assert not failures, f"{len(failures)} of {batches} batches met a disagreement"
    return {"programs": endings.total(), **dict(endings.most_common())}
