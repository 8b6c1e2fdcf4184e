"""Deadlines, penalties, attempts, extensions and overrides."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from service_samples import BROKEN, PLUS_TWO, RIGHT, SQUARE, WRONG, doubling, from_now, refusal


@pytest.mark.parametrize("settings, score", [
    ({}, 4), ({"counts": "last"}, 1), ({"marks": 15}, 15), ({"counts": "last", "marks": 15}, 3.75)])
def test_best_or_last_and_never_a_compile_error(teacher, settings, score):
    teacher.put("problems/double", doubling(**settings))
    for source in [SQUARE, RIGHT, PLUS_TWO, BROKEN]:
        teacher.grade("double", "ada", source)
    cell = teacher.items("gradebook")[0]["problems"]["double"]
    assert (cell["score"], cell["max_score"], cell["attempts"]) == (
        score, settings.get("marks", 4), 3)


def test_moving_a_deadline_corrects_the_mark_at_once(teacher):
    teacher.grade("double", "ada", RIGHT)
    for hours, score, late in [(-1, 3, True), (-25, 2, True), (-500, 0, True), (1, 4, False)]:
        teacher.put("problems/double", doubling(due_at=from_now(hours=hours),
                                                late_percent_per_day=25))
        mark = teacher.mark("ada", "double")
        assert (mark["score"], mark["late"], mark["stale"]) == (score, late, False)
    assert teacher.items("submissions")[0]["score"] == 4


def test_only_one_of_many_at_once_takes_the_last_attempt(teacher):
    teacher.put("problems/double", doubling(max_attempts=2))
    teacher.grade("double", "ada", BROKEN)
    teacher.grade("double", "ada", WRONG)
    assert teacher.mark("ada", "double")["attempts_left"] == 1
    with ThreadPoolExecutor(12) as pool:
        replies = list(pool.map(lambda _: teacher.submit("double", "ada", SQUARE), range(12)))
    assert sorted(reply.status for reply in replies) == [201] + [409] * 11
    refusal(teacher.submit("double", "ada", RIGHT), 409, "out-of-attempts", "2")
    teacher.put("students/ada/extensions/double", {"extra_attempts": 1})
    assert teacher.grade("double", "ada", RIGHT)["score"] == 4


def test_extensions_for_groups_and_students(teacher):
    teacher.put_roster('student,groups\nada,"12A, Trip"\nbob,12A\ncy,12B\n')
    past, soon, later = from_now(hours=-30), from_now(days=1), from_now(days=2)
    teacher.put("problems/double", doubling(due_at=past, closes_at=past, late_percent_per_day=10))
    refusal(teacher.submit("double", "ada", RIGHT), 409, "closed", past)

    teacher.put("groups/12a/extensions/double", {"due_at": soon})
    teacher.put("groups/Trip/extensions/double", {"due_at": later})
    teacher.put("students/cy/extensions/double", {"closes_at": soon})
    marks = {}
    for student in ["ada", "bob", "cy"]:
        teacher.grade("double", student, RIGHT)
        mark = teacher.mark(student, "double")
        marks[student] = mark["due_at"], mark["closes_at"], mark["score"]
    assert marks == {"ada": (later, later, 4), "bob": (soon, soon, 4), "cy": (past, soon, 3.2)}
    assert teacher.as_role("student", "bob").get("problems/double")["due_at"] == soon
    assert len(teacher.items("problems/double/extensions")) == 3

    teacher.put("students/ada/extensions/double", {"due_at": soon})
    assert teacher.mark("ada", "double")["due_at"] == soon
    teacher.delete("groups/12A/extensions/double")
    assert [row["total"] for row in teacher.items("gradebook")] == [4, 3.2, 3.2]


@pytest.mark.parametrize("path, body, status, word", [
    ("students/ada/extensions/double", {"due": "x"}, 422, "due"),
    ("students/ada/extensions/double", {"due_at": "2027-01-01T09:00:00"}, 422, "zone"),
    ("students/ada/extensions/double",
     {"due_at": "2027-01-02T00:00:00Z", "closes_at": "2027-01-01T00:00:00Z"}, 422, "closes_at"),
    ("students/ada/extensions/double", {"max_attempts": 1.5}, 422, "max_attempts"),
    ("groups/nobody/extensions/double", {"max_attempts": 2}, 404, "nobody"),
    ("students/ada/overrides/double", {"score": 5}, 422, "0 to 4"),
    ("students/ada/overrides/double", {"score": "3"}, 422, "score"),
    ("students/ada/overrides/nope", {"score": 3}, 404, "nope"),
])
def test_a_bad_adjustment_changes_nothing(teacher, path, body, status, word):
    assert word in teacher.request("PUT", path, body).expect(status)["detail"]
    assert teacher.items("students") == []


def test_an_override_outlasts_everything_until_it_is_deleted(teacher):
    teacher.put("students/ada/overrides/double", {"score": 2.5, "comment": "On paper"})
    assert teacher.items("gradebook")[0]["total"] == 2.5
    teacher.grade("double", "ada", RIGHT)
    teacher.put("problems/double", doubling("25\n", due_at=from_now(hours=-1),
                                            late_percent_per_day=50))
    assert teacher.regrade()["changes"] == []
    mark = teacher.as_role("student", "ada").mark("ada", "double")
    assert (mark["score"], mark["comment"], mark["overridden"]) == (2.5, "On paper", True)
    teacher.delete("students/ada/overrides/double")
    assert teacher.mark("ada", "double")["score"] == 1
