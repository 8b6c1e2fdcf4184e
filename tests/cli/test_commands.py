"""The commands run, check, build and grade."""

import datetime
import json
import os
import pty
import select
import subprocess

import pytest

from command_line import pseudograde, write_files
from under_test import BINARY

GREET = 'DECLARE Name : STRING\nOUTPUT "Name?"\nINPUT Name\nOUTPUT "Hello, ", Name\n'
SHOUT = ('DECLARE L : STRING\nOPENFILE "in.TXT" FOR READ\nREADFILE "in.TXT", L\n'
         'OPENFILE "Out.txt" FOR WRITE\nWRITEFILE "Out.txt", UCASE(L)\n')


@pytest.fixture
def on(tmp_path):
    """Runs a command on a program saved as p.pseudo."""
    def command(name, source, *options, stdin=""):
        write_files(tmp_path, {"p.pseudo": source})
        return pseudograde(name, "p.pseudo", *options, stdin=stdin, cwd=tmp_path)
    return command


@pytest.mark.parametrize("level", [0, 2])
def test_run_uses_stdin_and_stdout(on, level):
    done = on("run", GREET, "--opt", level, stdin="Zoë\n")
    assert (done.returncode, done.stdout, done.stderr) == (0, "Name?\nHello, Zoë\n", "")


@pytest.mark.parametrize("source, options, status, message", [
    ("X <- 0\nOUTPUT 1 / X", [], 1, "[Fatal] line 2: Division by zero\n"),
    ("OUTPUT (", [], 2, "p.pseudo:1:"),
    ("PRINT 1", ["--strict"], 2, "p.pseudo:1:1: error: "),
    ("WHILE TRUE\nENDWHILE", ["--steps", 1000], 3, "[Fatal] line 1: Step limit exceeded\n"),
    ("S <- \"ab\"\nFOR I <- 1 TO 22\nS <- S & S\nNEXT I", ["--memory", 1], 3,
     "[Fatal] line 3: Memory limit exceeded\n"),
    ("", ["--opt", 1], 64, "pseudograde run: --opt takes 0 or 2"),
    ("", ["--steps", "many"], 64, "pseudograde run: --steps takes"),
    ("", ["--files", "absent"], 65, "pseudograde: cannot read absent"),
])
def test_run_exits_with_the_cause(on, source, options, status, message):
    done = on("run", source, *options)
    assert done.returncode == status and done.stderr.startswith(message), done.stderr


def test_run_has_none_of_a_gradings_limits(on):
    done = on("run", "DECLARE A : ARRAY[1:12000000] OF INTEGER\nFOR I <- 1 TO 12000000\n"
                     "A[I] <- I\nIF I MOD 100 = 0 THEN OUTPUT A[I]\nNEXT I\n")
    assert done.returncode == 0 and len(done.stdout) > 900000


def test_run_has_real_chance_and_the_real_date(on):
    before = datetime.date.today()
    first, second = (on("run", "OUTPUT RANDOM()\nOUTPUT TODAY()").stdout.split() for _ in "12")
    assert first[0] != second[0]
    assert first[1] in {day.strftime("%d/%m/%Y") for day in (before, datetime.date.today())}


def test_run_on_a_terminal_warns_and_prompts_before_it_waits(tmp_path):
    write_files(tmp_path, {"p.pseudo": GREET.replace("OUTPUT", "PRINT")})
    ours, theirs = pty.openpty()
    with subprocess.Popen([BINARY, "run", tmp_path / "p.pseudo"],
                          stdin=theirs, stdout=theirs, stderr=theirs) as process:
        try:
            seen = b""
            for awaited, reply in ((b"\nName?\r\n", b"Al\n"), (b"Hello, Al", b"")):
                while awaited not in seen:
                    assert select.select([ours], [], [], 60)[0], seen
                    seen += os.read(ours, 4096)
                os.write(ours, reply)
            assert process.wait(60) == 0 and b"warning: " in seen
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)


def test_run_keeps_warnings_out_of_a_pipe(on):
    assert on("run", "PRINT 1").stderr == ""


def test_run_sees_and_saves_only_the_folder_that_it_is_given(on, tmp_path):
    write_files(tmp_path, {"In.txt": "outer\n", "work/In.txt": "inner\n", "keep.txt": "kept"})
    assert "Cannot open file" in on("run", SHOUT).stderr
    (tmp_path / "work/Out.txt").symlink_to(tmp_path / "keep.txt")
    assert on("run", SHOUT, "--files", "work").returncode == 0
    assert (tmp_path / "work/Out.txt").read_text() == "INNER\n"
    assert (tmp_path / "keep.txt").read_text() == "kept"
    done = on("run", SHOUT.replace("Out.txt", "../Out.txt"), "--files", "work")
    assert done.returncode != 0 and "../Out.txt" in done.stderr
    assert not (tmp_path / "Out.txt").exists()


def test_check_points_at_the_mistake(on):
    source = 'DECLARE Total : INTEGER\nTotal ← 1\n\tOUTPUT "←", Totl\n'
    done = on("check", source)
    heading, line, caret = done.stdout.splitlines()[:3]
    assert done.returncode == 2 and heading.startswith("p.pseudo:3:14: error: ")
    assert caret.index("^~~~") == line.index("Totl")
    [found] = json.loads(on("check", source, "--json").stdout)["diagnostics"]
    assert (found["severity"], found["line"], found["column"]) == ("error", 3, 14)
    assert "Total" in found["hint"]


def test_check_passes_a_program_with_warnings(on):
    done = on("check", "PRINT 1")
    assert done.returncode == 0 and "p.pseudo:1:1: warning: " in done.stdout
    assert on("check", "OUTPUT 1", "--json").stdout == '{"diagnostics":[]}\n'


def test_a_source_that_is_too_long_is_a_compile_error(on):
    done = on("check", "OUTPUT 1\n" * 40000)
    assert done.returncode == 2 and "256" in done.stdout


def test_build_makes_an_executable_that_uses_its_working_directory(on, tmp_path):
    assert on("build", SHOUT, "-o", "shout").returncode == 0
    work = write_files(tmp_path / "work", {"In.txt": "quiet\n"})
    subprocess.run([tmp_path / "shout"], cwd=work, check=True, timeout=60)
    assert (work / "Out.txt").read_text() == "QUIET\n"


def test_build_writes_ir_but_never_a_bad_program_nor_over_its_source(on, tmp_path):
    assert "define " in on("build", GREET, "-o", "-", "--emit-llvm").stdout
    assert on("build", "OUTPUT (", "-o", "out").returncode == 2
    assert not (tmp_path / "out").exists()
    assert on("build", GREET, "-o", "./p.pseudo").returncode == 64
    assert on("build", GREET, "-o", "absent/out").returncode == 65


def test_grade_prints_a_row_for_each_file_in_order(tmp_path):
    problem = {"title": "T", "cases": [{"name": "one", "stdout": "1"}]}
    write_files(tmp_path, {"p.json": json.dumps(problem), "class/a.txt": "OUTPUT 1",
                           "class/b/late.txt": "OUTPUT 2, CHR(27)", "class/.DS_Store": "",
                           "class/c.txt": "OUTPUT 1".encode("utf-16"), "d.txt": "\nOUTPUT ("})
    done = pseudograde("grade", "p.json", "class", "d.txt", "--graders", 3, cwd=tmp_path)
    rows = [line.split(None, 3) for line in done.stdout.splitlines()[1:]]
    assert done.returncode == 0
    assert [row[:3] for row in rows] == [
        ["class/a.txt", "accepted", "1/1"], ["class/b/late.txt", "wrong_answer", "0/1"],
        ["class/c.txt", "accepted", "1/1"], ["d.txt", "compile_error", "0/1"]]
    assert rows[1][3] == "one: expected '1', got '2 '." and rows[3][3].startswith("line 2: ")


@pytest.mark.parametrize("command", [["run"], ["check"], ["build", "-o", "x"], ["grade", "p.json"]])
def test_help_usage_and_a_missing_file(tmp_path, command):
    assert pseudograde(command[0], "--help").stdout.startswith(f"Usage: pseudograde {command[0]}")
    assert pseudograde(*command).returncode == 64
    assert pseudograde(*command, "a", "--nonsense").returncode == 64
    done = pseudograde(*command, "absent.pseudo", cwd=tmp_path)
    assert done.returncode == 65 and "absent.pseudo" in done.stderr
