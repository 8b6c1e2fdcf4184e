"""Runs every data file through `check` and both tiers of `run`."""

import re

import pytest
from language_cases import check, execute, load_cases
from under_test import ROOT

CASES = load_cases()
CODES = {
    code: kind
    for path in ROOT.glob("compiler/*/codes.def")
    for kind, code in re.findall(r'^(\w+)\(\w+, "(.+)"\)', path.read_text("utf-8"), re.M)
}

# Their programs are too large, or not text, so test_limits.py builds them.
GENERATED_CODES = {"source-too-large", "not-text", "too-complex", "definition-too-large"}
# They need a teacher's code round the student's, so tests/unit/syntax/test_parts.c has them.
TEACHER_CODES = {"missing-routine", "mismatched-routine"}


def each(cases):
    return pytest.mark.parametrize("case", cases, ids=[case.name for case in cases])


def places(diagnostics, severity):
    return sorted((d["line"], d["code"]) for d in diagnostics if d["severity"] == severity)


@each(CASES)
def test_messages(case, tmp_path):
    found = check(case.source, tmp_path)
    expected = [vars(message) for message in case.messages]
    assert places(found, "error") == places(expected, "error"), found
    if case.compiles and not case.informal:
        assert places(found, "warning") == places(expected, "warning"), found

    for message in case.messages:
        same = [d for d in found if (d["line"], d["code"]) == (message.line, message.code)]
        assert same, found
        assert message.text in (None, *(d["message"] for d in same))
        assert message.hint in (None, *(d.get("hint") for d in same))

    dialect = [(m.line, m.code) for m in case.messages if CODES[m.code] == "DIALECT"]
    if dialect:
        assert set(dialect) <= set(places(check(case.source, tmp_path, "--strict"), "error"))


@pytest.mark.parametrize("tier", ["0", "2"])
@each([case for case in CASES if case.runs])
def test_behaviour(case, tier, tmp_path):
    for number, run in enumerate(case.runs):
        folder = tmp_path / str(number)
        result = execute(case, run, folder, "--opt", tier)
        fatal, _, detail = result.stderr.decode().partition("\n")
        if run.fatal_line is None:
            assert fatal == ""
        elif run.fatal is None:
            assert fatal.startswith(f"[Fatal] line {run.fatal_line}: ")
        else:
            assert fatal == f"[Fatal] line {run.fatal_line}: {run.fatal}"
        assert run.detail in (None, detail.strip())
        assert result.stdout.decode() == run.stdout
        assert result.returncode == run.status
        for name, text in run.saved.items():
            assert (folder / "files" / name).read_text("utf-8") == text


def test_names_are_distinct():
    assert len({case.name for case in CASES}) == len(CASES)


def test_every_code_has_a_test_of_its_line_and_wording():
    tested = {message.code for case in CASES for message in case.messages if message.text}
    assert tested | GENERATED_CODES | TEACHER_CODES == set(CODES)


def test_every_code_is_documented():
    page = (ROOT / "docs" / "messages.md").read_text("utf-8")
    assert sorted(re.findall(r"^\| `([a-z-]+)` \|", page, re.M)) == sorted(CODES)
