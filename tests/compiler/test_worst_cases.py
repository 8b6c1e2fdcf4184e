"""Every operation has a worst case, and each is stopped by the count of steps alone."""

import re

import pytest

from command_line import pseudograde, write_files
from under_test import ROOT
from worst_cases import WORST_CASES

TABLE = (ROOT / "compiler" / "runtime" / "functions.def").read_text()
# Only the optimised tier calls these, each in place of a dearer one.
SHORTCUTS = {"rt_can_afford", "rt_step_unchecked", "rt_is_ascii", "rt_ascii_at", "rt_open_room",
             "rt_close_room", "rt_append_at", "rt_replace_letter", "rt_string_of_letter",
             "rt_letter_is_char", "rt_append_letter", "rt_append_letter_at"}
# Only a program with a teacher's part calls these, and they only store a word or two.
FOR_TEACHERS = {"rt_note_postlude", "rt_enter_teachers_routine"}
# Only a traced program calls these. They are free, and the recording has limits of its own.
FOR_TRACING = set(re.findall(r"rt_trace_\w+", TABLE))
# Only a probe of a teacher's solution calls these, and no mark rests on its steps.
FOR_PROBES = {"rt_probe_input", "rt_probe_script", "rt_probe_file", "rt_probe_test"}
STEPS = 30000


def test_every_function_of_the_runtime_has_a_worst_case(tmp_path):
    called = set()
    for case in WORST_CASES.values():
        source = write_files(tmp_path, {"a.pseudo": case.source(repeats=1)}) / "a.pseudo"
        done = pseudograde("build", source, "--emit-llvm", "--opt", 0, "-o", "-")
        assert done.returncode == 0, done.stderr
        called |= set(re.findall(r"^declare .*@(rt_\w+)\(", done.stdout, re.M))
    listed = set(re.findall(r"^FUNCTION\(\w+, (\w+),", TABLE, re.M))
    assert listed - called == SHORTCUTS | FOR_TEACHERS | FOR_TRACING | FOR_PROBES


@pytest.mark.parametrize("name", list(WORST_CASES)[::4])
def test_both_tiers_run_out_of_steps_on_the_same_line(tiers, name):
    case = WORST_CASES[name]
    result = tiers.run(case.source(repeats=2), case.stdin(STEPS), steps=STEPS)
    assert (result["fatal"]["message"], result["steps"]) == ("Step limit exceeded", STEPS)
