"""Runs the cmocka program built from each tests/unit/PART/NAME.c that its folder registers."""

import re
import subprocess

import pytest
from under_test import BINARY, ROOT

# Named by the sources, not found in build/, so that one that was not built fails.
PROGRAMS = sorted(
    name
    for lists in (ROOT / "tests").glob("*/**/CMakeLists.txt")
    for name in re.findall(r"^\s*add_unit_test\((\w+)", lists.read_text(), re.MULTILINE)
)


@pytest.mark.parametrize("name", PROGRAMS)
def test_unit(name):
    done = subprocess.run([BINARY.parent / "unit" / name], cwd=ROOT, timeout=300,
                          capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout + done.stderr
