"""How long a student waits for a verdict: alone, during a regrade, and among endless loops."""

from statistics import median, quantiles

import workload
from posting import Server, post

# A year group pressing Submit within seconds of each other.
PER_SECOND = 37


def summary(waits):
    return {"median_ms": median(waits) * 1000, "p95_ms": quantiles(waits, n=20)[-1] * 1000}


def arrivals(course, first, count, endless_every=0):
    endless = [endless_every and number % endless_every == 0 for number in range(count)]
    sources = [(workload.never_ending if loops else workload.variant)(first + number)
               for number, loops in enumerate(endless)]
    result = post(course, "marks", sources, connections=64, per_second=PER_SECOND)
    assert result.verdicts == ["time_limit" if loops else "accepted" for loops in endless]
    return ([wait for wait, loops in zip(result.waits, endless) if not loops],
            [wait for wait, loops in zip(result.waits, endless) if loops])


def run(binary, scratch, quick):
    count, backlog = (20, 1000) if quick else (400, 10000)
    with Server(scratch / "waiting", binary=binary) as server:
        course = server.course("bench")
        for name in ("marks", "old"):
            course.put(f"problems/{name}", workload.problem())
        post(course, "old", map(workload.variant, range(backlog)))
        alone = summary(arrivals(course, backlog, count)[0])
        others, endless = arrivals(course, backlog + count, count, endless_every=10)

        course.put("problems/old", workload.problem(first_case=10))
        regrade = course.post("regrades", {"problem": "old"})
        during = summary(arrivals(course, backlog + 2 * count, count)[0])
        status = course.get(f"/api/v1/regrades/{regrade['id']}")["status"]
    return {"alone": alone, "during_regrade": during, "regrade_was_still": status,
            "p95_regrade_over_alone": during["p95_ms"] / alone["p95_ms"],
            "endless_programs": summary(endless), "others_beside_them": summary(others)}
