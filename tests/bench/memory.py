"""Resident memory and the rate over 100,000 submissions, and a grader's after a huge program."""

import workload
from posting import Server, post

HUGE = "INPUT X\n" + "X ← X + 1\n" * 15000


def resident(server):
    return {"server_mib": server.resident_mib(),
            "grader_mib": max(map(server.resident_mib, server.grader_ids()))}


def run(binary, scratch, quick):
    each = 30 if quick else 10000
    tenths = []
    with Server(scratch / "memory", binary=binary) as server:
        course = server.course("bench")
        course.put("problems/marks", workload.problem())
        for first in range(0, 10 * each, each):
            result = post(course, "marks", map(workload.variant, range(first, first + each)))
            assert set(result.verdicts) == {"accepted"}
            tenths.append({**resident(server), "per_second": result.rate,
                           "database_mib": server.db.stat().st_size / 2**20})
        post(course, "marks", [HUGE + f"OUTPUT {number}\n" for number in range(4)])
        post(course, "marks", map(workload.variant, range(-8, 0)))
        return {"submissions": 10 * each, "after_a_tenth": tenths[0], "at_the_end": tenths[-1],
                "after_huge_programs": resident(server)}
