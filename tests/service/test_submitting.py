"""POST /submit, and reading submissions back."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote, urlencode

import pytest

from service_samples import (BROKEN, CRASH, ENDLESS, RIGHT, SQUARE, WRONG, doubling, from_now,
                             refusal)
from valid_requests import FORM, MULTIPART, multipart

ARROWS = 'DECLARE N : INTEGER\nINPUT N\nN ← N + N // 100% & "more" = +\nOUTPUT N\n'


@pytest.mark.parametrize("source, verdict, score", [
    (RIGHT, "accepted", 4),
    (SQUARE, "wrong_answer", 2),
    ("", "wrong_answer", 0),
    (CRASH, "runtime_error", 0),
    (BROKEN, "compile_error", 0),
    (ENDLESS, "time_limit", 0),
    ('S <- "ab"\nWHILE TRUE\n  S <- S & S\nENDWHILE\n', "memory_limit", 0),
    ('WHILE TRUE\n  OUTPUT "again and again"\nENDWHILE\n', "output_limit", 0),
    ("INPUT N\nFOR I <- 1 TO 1\n  OUTPUT N * 2\nNEXT I\n", "rule_violation", 0),
])
def test_each_verdict_is_given_and_stored(teacher, source, verdict, score):
    limits = {"steps": 10**6 if verdict == "time_limit" else 10**8, "memory_mib": 4}
    teacher.put("problems/p", doubling(rules={"forbid": ["FOR"]}, limits=limits))
    reply = teacher.submit("p", "ada", source)
    got = reply.expect(201)
    assert (got["status"], got["verdict"], got["score"], got["max_score"]) == (
        "graded", verdict, score, 4)
    assert teacher.get(reply.headers["Location"]) == got | {"source": source}
    assert teacher.server.sql("SELECT verdict FROM submissions WHERE id = ?", got["id"]) == [
        (verdict,)]


@pytest.mark.parametrize("source, verdict", [
    (CRASH, "accepted"),
    ("\n" + CRASH, "runtime_error"),
    ('OUTPUT "[Fatal] line 3: Division by zero"\n', "wrong_answer"),
])
def test_a_required_error_must_be_real_and_on_its_line(teacher, source, verdict):
    case = {"stdin": "1\n", "expect_fatal": {"message": "Division by zero", "line": 3}}
    teacher.put("problems/stop", {"title": "Stop", "cases": [case]})
    assert teacher.grade("stop", "ada", source)["verdict"] == verdict


@pytest.mark.parametrize("source", [ARROWS, ARROWS + "// ←←←←←←←←←\n" * 7000, ""],
                         ids=["short", "long", "empty"])
def test_the_three_encodings_carry_the_same_source(teacher, source):
    student = teacher.as_role("student", "ada")
    fields = {"problem": "double", "source": source}
    for body, headers in [(fields, None), (urlencode(fields), FORM),
                          (multipart(source.encode(), problem="double"), MULTIPART)]:
        reply = student.request("POST", "/submit?wait=60", body, headers)
        got = reply.expect(201)
        assert (got["course"], got["student"]) == (teacher.course, "ada")
        assert got["verdict"] == ("accepted" if source else "wrong_answer")
        assert student.get(reply.headers["Location"])["source"] == source


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp1252"])
def test_a_file_saved_on_windows_is_graded_and_shown(teacher, encoding):
    source = (RIGHT + "// café\n").replace("\n", "\r\n")
    body = multipart(source.encode(encoding), problem="double", student="ada")
    got = teacher.request("POST", "/submit?wait=60", body, MULTIPART).expect(201)
    assert got["verdict"] == "accepted"
    assert teacher.get(f"/api/v1/submissions/{got['id']}")["source"] == source


def test_without_waiting_the_verdict_is_fetched_later(server, owner):
    server.restart("--graders", 0)
    reply = owner.submit("double", "ada", RIGHT, wait=0.05)
    assert (reply.expect(202)["status"], reply.json["verdict"]) == ("queued", None)
    assert owner.get(reply.headers["Location"] + "?wait=0.05")["status"] == "queued"
    server.restart()
    assert owner.get(reply.headers["Location"] + "?wait=60")["verdict"] == "accepted"


def test_a_repeated_key_gives_the_first_submission(teacher):
    teacher.put("problems/double", doubling(max_attempts=1))
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: teacher.submit("double", "ada", RIGHT, key="k"),
                                range(8)))
    assert sorted(reply.status for reply in replies) == [200] * 7 + [201]
    assert all(reply.json == replies[0].json for reply in replies)
    refusal(teacher.submit("double", "ADA", WRONG, key="k"), 409, "key-reused", "Idempotency-Key")
    teacher.submit("double", "bob", RIGHT, key="k").expect(201)
    assert len(teacher.items("submissions")) == 2


@pytest.mark.parametrize("change, status, kind, word", [
    ({"source": None}, 422, "invalid-value", "source"),
    ({"source": 7}, 422, "invalid-value", "source"),
    ({"source": "x" * (256 * 1024 + 1)}, 413, "too-large", "256 KiB"),
    ({"source": "x" * (3 << 20)}, 413, "too-large", "2 MiB"),
    ({"student": None}, 422, "invalid-value", "student"),
    ({"student": ""}, 422, "invalid-value", "student"),
    ({"student": "a\0b"}, 422, "invalid-value", "student"),
    ({"student": "é" * 128}, 422, "invalid-value", "254"),
    ({"problem": None}, 422, "invalid-value", "problem"),
    ({"problem": "../x"}, 422, "invalid-value", "problem"),
    ({"problem": "nope"}, 404, "not-found", "nope"),
    ({"course": "other"}, 403, "forbidden", "course"),
])
def test_a_bad_field_is_named_and_nothing_is_stored(teacher, change, status, kind, word):
    fields = {"problem": "double", "student": "ada", "source": RIGHT} | change
    refusal(teacher.request("POST", "/submit", fields), status, kind, word)
    assert teacher.items("submissions") == teacher.items("students") == []


@pytest.mark.parametrize("body, headers, status, kind", [
    ('{"problem": ', {"Content-Type": "application/json"}, 400, "malformed"),
    ("[" * 100000, {"Content-Type": "application/json"}, 400, "malformed"),
    (b'{"source": "\xff"}', {"Content-Type": "application/json"}, 400, "malformed"),
    ([], None, 400, "malformed"),
    ("source=a&source=b", FORM, 400, "malformed"),
    (multipart(b"x", problem="double", student="a")[:-16], MULTIPART, 400, "malformed"),
    ("x", {"Content-Type": "multipart/form-data"}, 400, "malformed"),
    (RIGHT, {"Content-Type": "text/plain"}, 415, "unsupported-media-type"),
    (iter([b"x" * 65536] * 40), None, 413, "too-large"),
], ids=range(9))
def test_a_bad_body_is_refused(teacher, body, headers, status, kind):
    refusal(teacher.request("POST", "/submit", body, headers), status, kind)
    assert teacher.items("submissions") == []


def test_a_student_id_is_any_text_in_either_case(teacher):
    name = "O'Neil/é +%20\"<b>@school.example"
    teacher.grade("double", name, WRONG)
    got = teacher.grade("double", name.replace("Neil", "NEIL"), RIGHT)
    assert (got["student"], got["on_roster"]) == (name, False)
    assert teacher.mark(name, "double")["attempts"] == 2
    assert len(teacher.items(f"submissions?student={quote(name)}")) == 2
    assert teacher.grade("double", 42, RIGHT)["student"] == "42"


def test_lists_are_filtered_and_paged_newest_first(teacher):
    teacher.put("problems/other", doubling())
    teacher.put_roster("student,group\nada,12A\nbob,12B\n")
    sent = [("double", "ada", RIGHT), ("other", "ada", WRONG), ("double", "bob", WRONG),
            ("double", "ada", CRASH), ("other", "bob", RIGHT)]
    ids = [teacher.grade(*one)["id"] for one in sent]
    for query, wanted in {
        "": [4, 3, 2, 1, 0], "problem=other": [4, 1], "student=ADA": [3, 1, 0], "student=eve": [],
        "verdict=wrong_answer": [2, 1], "group=12b": [4, 2],
        "problem=double&student=ada&verdict=accepted": [0],
        f"since={from_now(hours=-1)}": [4, 3, 2, 1, 0], f"since={from_now(hours=1)}": [],
        f"changed_since={from_now(hours=-1)}&verdict=accepted": [4, 0],
    }.items():
        listed = teacher.items(f"submissions?limit=2&{query}")
        assert [ids.index(one["id"]) for one in listed] == wanted, query
    for name in ["verdict", "since", "changed_since", "limit", "cursor"]:
        refusal(teacher.request("GET", f"submissions?{name}=what"), 422, "invalid-value", name)


def test_identical_source_is_graded_once(server, owner):
    with ThreadPoolExecutor(6) as pool:
        graded = list(pool.map(lambda n: owner.grade("double", f"s{n}", RIGHT), range(12)))
    assert {one["verdict"] for one in graded} == {"accepted"}
    assert server.sql("SELECT count(*) FROM reports") == [(1,)]
    owner.put("problems/double", doubling(five="25\n"))
    assert owner.grade("double", "s0", RIGHT)["verdict"] == "wrong_answer"


def test_run_and_check_record_nothing(teacher):
    student = teacher.as_role("student", "ada")
    run = student.post("/api/v1/run", {"source": RIGHT, "stdin": "21\n"})
    assert (run["verdict"], run["stdout"], run["fatal"]) == ("accepted", "42\n", None)
    run = student.post("/api/v1/run", {"source": CRASH, "problem": "double", "case": "two"})
    assert (run["verdict"], run["fatal"]["line"]) == ("runtime_error", 3)
    assert student.post("/api/v1/check", {"source": RIGHT}) == {"diagnostics": []}
    errors = student.post("/api/v1/check", {"source": BROKEN, "problem": "double"})["diagnostics"]
    assert (errors[0]["severity"], errors[0]["line"]) == ("error", 1)
    refusal(student.request("POST", "/api/v1/run", {"source": RIGHT, "stdin": 5}),
            422, "invalid-value", "stdin")
    assert teacher.items("submissions") == []
