"""Cuts each worked problem down to two cases, adds what `strengthen` suggests, and marks its
answers again. The command never sees the answers. Run as a program, this prints the figures."""

import json
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import yaml

from command_line import grade_sources, pseudograde, save_problem
from under_test import ROOT
from worked_answers import IN_FOLDERS, IN_SECTIONS, Worked, read_sections


def read_demo_case(path, name, own):
    case = {"name": name.split("/")[1], "hidden": name.startswith("secret"),
            "stdin": path.read_text()}
    if path.with_suffix(".ans").exists():
        case["stdout"] = path.with_suffix(".ans").read_text()
    if (files := path.with_suffix(".files")).exists():
        case["files"] = {file.name: file.read_text() for file in files.iterdir()}
    return {**case, **own.get(name, {})}


def read_demo(folder):
    problem = yaml.safe_load((folder / "pseudograde.yaml").read_text())
    own = problem.pop("cases", {})
    data, answers = folder / "data", folder / "submissions"
    problem["cases"] = [read_demo_case(path, str(path.relative_to(data).with_suffix("")), own)
                        for path in sorted(data.rglob("*.in"))]
    problem["statement"] = (folder / "statement" / "problem.en.md").read_text()
    problem["solution"] = (answers / "accepted" / "solution.pseudo").read_text()

    def programs(right):
        return {path.stem: path.read_text() for path in sorted(answers.glob("*/*"))
                if (path.parent.name == "accepted") == right}
    return Worked(folder.name, problem, programs(True), programs(False))


SETS = {
    "demo": [read_demo(path) for path in sorted((ROOT / "deploy" / "demo").iterdir())
             if "kind" not in yaml.safe_load((path / "pseudograde.yaml").read_text())],
    "answers": IN_FOLDERS,
    "voices": IN_SECTIONS,
    # Questions whose wrong answers have slips in their logic, which two cases seldom show.
    "bugs": [read_sections(path) for path in sorted((Path(__file__).parent / "bugs").iterdir())],
}
# The same, in rounds. Each was written without sight of the command, after the round before.
SETS |= {f"round-{folder.name}": [read_sections(path) for path in sorted(folder.iterdir())]
         for folder in sorted((Path(__file__).parent / "hard_bugs").iterdir())}


def strengthen(problem, *files):
    done = pseudograde("strengthen", problem, *files, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@dataclass
class Figures:
    bugs: set  # The wrong answers that the full set catches.
    missed_by_two: set
    missed: set  # With the suggestions added.
    right: set
    failed: set
    suggestions: int

    def __add__(self, other):
        return Figures(*(a + b if isinstance(a, int) else a | b
                         for a, b in zip(vars(self).values(), vars(other).values())))


def measure(folder, worked, first=0):
    """Keeps the two cases from `first` on."""
    answers = {f"{worked.name}/{name}": source
               for name, source in (worked.right | worked.wrong).items()}
    right = {f"{worked.name}/{name}" for name in worked.right}

    def passing(cases):
        problem = save_problem(folder, {**worked.problem, "cases": cases})
        results = grade_sources(folder, problem, *answers.values())
        return {name for name, result in zip(answers, results) if result["verdict"] == "accepted"}

    two = worked.problem["cases"][first:][:2]
    bugs = set(answers) - right - passing(worked.problem["cases"])
    with_two = passing(two)
    suggested = [each["case"] for each in strengthen(folder / "p.json")["suggestions"]]
    after = passing(two + suggested) if suggested else with_two
    return Figures(bugs, bugs & with_two, bugs & after, right, right - after, len(suggested))


def measure_all(folder, problems, first=0):
    figures = [measure(folder, worked, first) for worked in problems]
    return sum(figures[1:], figures[0])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for label in sys.argv[1:] or SETS:
            for which, start in ("first", 0), ("last", -2):
                found = measure_all(Path(scratch), SETS[label], start)
                total = len(found.bugs)
                print(f"{label}, {which} two cases: of {total} bugs they catch "
                      f"{total - len(found.missed_by_two)}, and with {found.suggestions} "
                      f"suggestions {total - len(found.missed)}; "
                      f"{len(found.right - found.failed)} of {len(found.right)} right answers pass")
                print("  missed:", *sorted(found.missed), "\n  failed:", *sorted(found.failed))
