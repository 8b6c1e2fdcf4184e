"""Loads the language tests, which are data. README.md describes their format.

    for case in load_cases():
        for run in case.runs:
            result = execute(case, run, folder, "--opt", "0")
"""

import json
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from under_test import BINARY, ROOT

HERE = Path(__file__).resolve().parent

LIMIT_MESSAGES = ("Step limit exceeded", "Memory limit exceeded", "Output limit exceeded")
HEADING = re.compile(r"=== (?P<name>[a-z0-9-]+)(?P<informal> \[informal\])?")
MESSAGE = re.compile(r"(?P<severity>error|warning) (?P<code>[a-z-]+)(: (?P<text>.+))?")
EXAMPLE = re.compile(r"^```(pseudocode|input|output)\n(.*?)^```$", re.M | re.S)


@dataclass
class Message:
    """A diagnostic. Its text and hint are None where the test leaves them open."""

    severity: str
    code: str
    line: int
    text: str | None = None
    hint: str | None = None


@dataclass
class Run:
    """One execution of a program."""

    stdin: str = ""
    stdout: str = ""
    fatal_line: int | None = None
    fatal: str | None = None
    detail: str | None = None
    steps: int | None = None
    files: dict[str, str] = field(default_factory=dict)
    saved: dict[str, str] = field(default_factory=dict)

    @property
    def status(self):
        if self.fatal_line is None:
            return 0
        return 3 if self.fatal in LIMIT_MESSAGES else 1


@dataclass
class Case:
    """A program. One that must not compile has no runs."""

    name: str
    source: str
    informal: bool = False  # It may draw warnings beyond those in `messages`.
    messages: list[Message] = field(default_factory=list)
    runs: list[Run] = field(default_factory=list)

    @property
    def compiles(self):
        return all(message.severity != "error" for message in self.messages)


def _as_text(lines):
    while lines and not lines[-1]:
        lines = lines[:-1]
    return "".join(line + "\n" for line in lines)


def _split(lines, marker):
    """Gives the lines before the first marked line, and each marked line with those after it."""
    parts = [(None, [])]
    for line in lines:
        if line.startswith(marker):
            parts.append((line, []))
        else:
            parts[-1][1].append(line)
    return parts[0][1], parts[1:]


def _read_program(lines):
    code, messages = [], []
    for line in lines:
        text, *notes = line.split("//! ")
        if text.strip() or not notes:
            code.append(text.rstrip(" ") if notes else text)
        for note in map(str.strip, notes):
            if note.startswith("hint: "):
                messages[-1].hint = note.removeprefix("hint: ")
            elif match := MESSAGE.fullmatch(note):
                messages.append(Message(line=len(code), **match.groupdict()))
            else:
                raise ValueError(f"unknown note: {note}")
    return _as_text(code), messages


def _read_runs(sections):
    runs = [Run()]
    for index, (heading, lines) in enumerate(sections):
        word, _, rest = heading.removeprefix("--- ").partition(" ")
        if word == "input" and index > 0:
            runs.append(Run())
        run = runs[-1]
        if word in ("input", "output"):
            text = json.loads(rest) if rest else _as_text(lines)
            setattr(run, "stdin" if word == "input" else "stdout", text)
        elif word in ("file", "saved"):
            (run.files if word == "file" else run.saved)[rest] = _as_text(lines)
        elif word == "fatal":
            line, _, run.fatal = rest.partition(": ")
            run.fatal_line = int(line)
            run.detail = _as_text(lines).strip() or None
        elif word == "steps":
            run.steps = int(rest)
        else:
            raise ValueError(f"unknown section: {heading}")
    return runs


def _load_test_file(path):
    _, tests = _split(path.read_text("utf-8").split("\n"), "=== ")
    for heading, lines in tests:
        match = HEADING.fullmatch(heading)
        if not match:
            raise ValueError(f"{path}: bad heading: {heading}")
        program, sections = _split(lines, "--- ")
        source, messages = _read_program(program)
        name = f"{path.parent.name}/{path.stem}/{match['name']}"
        case = Case(name, source, bool(match["informal"]), messages)
        if case.compiles == (not sections):
            raise ValueError(f"{name} must either fail to compile or say what it does when run")
        case.runs = _read_runs(sections) if sections else []
        yield case


def _load_regression(path):
    def beside(suffix):
        other = path.with_suffix(suffix)
        return other.read_text("utf-8") if other.exists() else ""

    run = Run(beside(".in"), beside(".ans"), int(beside(".fatal") or 0) or None)
    return Case(f"regressions/{path.stem}", beside(".pseudo"), informal=True, runs=[run])


def _load_examples(path):
    cases, text = [], path.read_text("utf-8")
    for block in EXAMPLE.finditer(text):
        kind, body = block.groups()
        if kind == "pseudocode":
            line = text.count("\n", 0, block.start()) + 1
            cases.append(Case(f"docs/{path.name}:{line}", body, informal=True, runs=[Run()]))
        elif kind == "input":
            cases[-1].runs[0].stdin = body
        else:
            run = cases[-1].runs[0]
            run.stdout, _, fatal = body.partition("[Fatal] line ")
            if fatal:
                first, _, detail = fatal.partition("\n")
                line, _, run.fatal = first.partition(": ")
                run.fatal_line, run.detail = int(line), detail.strip() or None
    return cases


def load_cases():
    """Every test program: the .test files, the regressions and the reference's examples."""
    cases = [case for path in sorted(HERE.glob("*/*.test")) for case in _load_test_file(path)]
    cases += map(_load_regression, sorted(HERE.glob("regressions/*.pseudo")))
    return cases + _load_examples(ROOT / "docs" / "language.md")


def _pseudograde(command, source, folder, options, stdin=b""):
    program = Path(folder) / "program.pseudo"
    program.write_bytes(source.encode() if isinstance(source, str) else source)
    return subprocess.run([BINARY, command, program, *options], input=stdin, capture_output=True,
                          timeout=120)


def check(source, folder, *options):
    """The diagnostics of `pseudograde check` for text or bytes, as JSON gives them."""
    result = _pseudograde("check", source, folder, ["--json", *options])
    assert result.returncode in (0, 2), result
    diagnostics = json.loads(result.stdout)["diagnostics"]
    assert (result.returncode == 2) == any(d["severity"] == "error" for d in diagnostics)
    return diagnostics


def execute(case, run, folder, *options):
    """Runs a case in an empty folder. The program's files end up in its subfolder `files`."""
    files = Path(folder) / "files"
    files.mkdir(parents=True)
    for name, text in run.files.items():
        (files / name).write_text(text, "utf-8")
    steps = ["--steps", str(run.steps)] if run.steps else []
    return _pseudograde("run", case.source, folder, ["--files", files, *steps, *options],
                        run.stdin.encode())
