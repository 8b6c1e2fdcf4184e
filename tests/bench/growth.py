"""The time and memory of `grade` at ten times the source, the cases and the output."""

import json
import subprocess
import time

import workload

ONE_CASE = {"title": "One", "cases": [{"stdin": "1\n", "stdout": "done\n"}]}


def longer_source(scale):
    block = "IF X > {0} THEN\n    X ← X - {0}\nELSE\n    X ← X * 2 + 1\nENDIF\n"
    body = "".join(block.format(number) for number in range(300 * scale))
    return ONE_CASE, f'DECLARE X : INTEGER\nINPUT X\n{body}OUTPUT "done"\n'


def more_cases(scale):
    return workload.problem(cases=50 * scale), workload.variant(0)


def more_output(scale):
    count = 60000 * scale
    expected = "".join(f"{number}\n" for number in range(1, count + 1))
    return ({"title": "Count", "limits": {"output_kib": 8192}, "cases": [{"stdout": expected}]},
            f"FOR I ← 1 TO {count}\n    OUTPUT I\nNEXT I\n")


def measure(binary, folder, problem, source, repeats):
    (folder / "problem.json").write_text(json.dumps(problem))
    (folder / "answer.pseudo").write_text(source)
    # GNU time, since a child of this process would start from this process's peak.
    command = ["/usr/bin/time", "-f", "%M", binary, "grade", folder / "problem.json",
               folder / "answer.pseudo", "--json"]
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        done = subprocess.run(command, capture_output=True, check=True)
        times.append(time.perf_counter() - start)
        assert json.loads(done.stdout)["verdict"] == "accepted"
    return min(times) * 1000, int(done.stderr.split()[-1]) / 1024


def run(binary, scratch, quick):
    figures = {}
    for make in (longer_source, more_cases, more_output):
        (ms, mib), (large_ms, large_mib) = (
            measure(binary, scratch, *make(scale), 1 if quick else 5) for scale in (1, 10))
        figures[make.__name__] = {"ms": ms, "times_the_time": large_ms / ms, "mib": mib,
                                  "times_the_memory": large_mib / mib}
    return figures
