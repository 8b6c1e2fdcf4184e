import csv
import json

import pytest
from selenium.webdriver import Keys

from browser_samples import CRASHING, RIGHT, WRONG, doubling
from pseudograde_server import wait_for
from under_test import ROOT

DEMO = ROOT / "deploy" / "demo"


@pytest.fixture
def lesson(course):
    course.put("problems/double", doubling())
    course.put_roster("student,group\ns01,A\ns02,A\ns03,B\ns04,B\n")
    for student, source in ("s01", RIGHT), ("s02", WRONG), ("s03", WRONG), ("s04", CRASHING):
        course.grade("double", student, source)
    return course


def downloaded(page, folder, button):
    folder.mkdir()
    page.devtools("Page.setDownloadBehavior", behavior="allow", downloadPath=str(folder))
    page.click(button)
    return wait_for(lambda: [*folder.glob("*.csv"), *folder.glob("*.zip")], "the download")[0]


def rows_of(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


def test_the_heat_map_keeps_the_keyboards_place_as_it_updates(lesson, visit):
    page = visit(lesson)
    assert page.texts("a.heat") == ["✓ 3", "1", "1", "0"]
    page.find(".heat-map [tabindex='0']").send_keys(Keys.ARROW_DOWN, Keys.ARROW_DOWN)
    lesson.grade("double", "s02", RIGHT)
    page.until(lambda: page.texts("a.heat")[1] == "✓ 3", "the new mark")
    page.keys(Keys.ENTER)
    page.shows("Override the mark")
    assert page.texts("h1") == ["s02"]


def test_a_group_narrows_the_map_its_download_and_the_next_view(lesson, visit, tmp_path):
    page = visit(lesson)
    page.choose(page.find("#group"), "B")
    page.until(lambda: page.texts(".heat-map tbody th") == ["s03", "s04"], "group B")
    page.click("Download marks")
    sheet = downloaded(page, tmp_path / "marks", "CSV for a spreadsheet")
    assert sheet.read_bytes() == lesson.request("GET", "gradebook?format=csv&group=B").body
    page.go("/problems/double/submissions")
    assert page.texts("tbody a") == ["s04", "s03"]
    page.choose(page.find("#verdict"), "Wrong answer")
    page.until(lambda: page.texts("tbody a") == ["s03"], "the filter")


def test_a_student_beyond_the_maps_last_row_is_found_by_searching(lesson, visit):
    lesson.put_roster("student\n" + "".join(f"s{number:02}\n" for number in range(1, 251)))
    page = visit(lesson)
    assert "first 200 of 250" in page.text() and page.texts("tfoot td")[0] == "1 of 250"
    page.find("input[type=search]").send_keys("S250")
    assert page.texts(".heat-map tbody th") == ["s250"]


def test_the_overview_charts_the_class_and_shows_a_mistakes_example(lesson, visit):
    page = visit(lesson, "/problems/double")
    charts = page.script("""return [...document.querySelectorAll('canvas')].map(canvas => {
        const {data, width} = Chart.getChart(canvas);
        return width > 0 && data.labels.map((label, at) => [label, data.datasets[0].data[at]]);
    })""")
    assert dict(charts[0]) == {"Passed": 1, "Wrong answer": 2, "Run-time error": 1}
    assert dict(charts[1]) == {"five": 25, "two": 75, "large": 25}
    page.expand("2 students")
    page.shows("Who: s02, s03")
    assert "N + 2" in page.find(".listing").text


def test_similar_programs_stand_side_by_side(lesson, visit):
    source = (DEMO / "ferry-ticket/submissions/accepted/solution.pseudo").read_text()
    lesson.grade("double", "s01", source)
    lesson.grade("double", "s04", "// All my own work\n" + source)
    page = visit(lesson, "/problems/double/similar")
    page.shows("s01 and s04")
    left, right = page.until(lambda: page.all("details[open] .listing"))
    assert left.rect["y"] == right.rect["y"] and left.rect["x"] < right.rect["x"]
    shared = page.texts(".shared")
    assert shared and shared[:len(shared) // 2] == shared[len(shared) // 2:]


def test_an_override_reaches_the_student_and_can_be_withdrawn(lesson, visit):
    page = visit(lesson, "/students/s02/double")
    page.fill("Mark out of 3", "2.5")
    page.fill("Comment for the student", "Nearly there")
    page.click("Set mark")
    page.shows("Mark set by a teacher")
    student = visit(lesson.as_role("student", "s02"), "/problems/double")
    assert "2.5 / 3" in student.text() and "Nearly there" in student.text()
    page.click("Use the automatic mark")
    page.shows("1 / 3 · counts")
    assert lesson.mark("s02", "double")["score"] == 1


def test_a_regrade_moves_marks_only_when_its_preview_is_applied(lesson, visit):
    lesson.put("problems/double", doubling(solution=WRONG))
    page = visit(lesson)
    page.click("Preview a regrade")
    page.click("Lower nobody’s mark")
    page.click("Preview")
    page.shows("2 marks would change")
    assert page.texts("tbody tr")[0].split("\t") == ["s02", "Double it", "1 / 3", "3 / 3", "↑ Up"]
    assert lesson.mark("s02", "double")["score"] == 1
    page.click("Apply")
    page.shows("2 marks changed")
    assert [lesson.mark(one, "double")["score"] for one in ("s01", "s02")] == [3, 3]
    page.click("s02")
    page.click("Grading history")
    page.until(lambda: len(page.all("tbody tr")) == 2, "both gradings")


def test_an_extension_is_given_in_local_time_and_removed(lesson, visit):
    page = visit(lesson, "/problems/double/extensions")
    page.choose(page.control("For"), "Group B")
    page.control("Due").send_keys("03022099", Keys.TAB, "0230P")
    page.click("Give extension")
    page.shows("2 Mar 2099, 14:30")
    assert lesson.mark("s03", "double")["due_at"] == "2099-03-02T09:00:00Z"
    page.click("Remove")
    page.shows("Nobody has an extension")


def test_a_roster_in_a_windows_encoding_gives_links_that_are_safe_in_a_spreadsheet(course, visit,
                                                                                   tmp_path):
    page = visit(course, "/students")
    (tmp_path / "bad.csv").write_bytes(b"PK\3\4\0\0")
    page.upload(tmp_path / "bad.csv")
    page.shows("save it as CSV")
    (tmp_path / "class.csv").write_bytes('student;name\r\nsé1;=1+1\r\n'.encode("cp1252"))
    page.upload(tmp_path / "class.csv")
    page.click("New link")
    page.shows("cannot be shown again")
    [row] = rows_of(downloaded(page, tmp_path / "links", "Download for a mail merge"))
    assert (row["student"], row["name"]) == ("sé1", "'=1+1")

    def status_of_link():
        header = {"Authorization": "Bearer " + row["link"].split("#token=")[1]}
        return course.request("GET", "/api/v1/me", headers=header).status

    assert status_of_link() == 200
    page.click("New link")
    assert "old link will stop working" in page.answer()
    page.until(lambda: len(page.all(".copyable")) == 2, "the second link")
    assert status_of_link() == 401
    page.click("Erase")
    page.answer()
    page.shows("has been erased")
    assert course.items("students") == []


def test_problems_are_exported_imported_and_archived(lesson, visit, tmp_path):
    page = visit(lesson, "/problems")
    package = downloaded(page, tmp_path / "out", "Export").rename(tmp_path / "Week 2.zip")
    (tmp_path / "typo.json").write_text(json.dumps(doubling(titel="x")))
    page.upload(f"{package}\n{tmp_path / 'typo.json'}")
    page.shows("Imported “Double it”")
    assert "Could not import typo.json" in page.text() and "titel" in page.text()
    assert lesson.grade("week-2", "s01", RIGHT)["verdict"] == "accepted"
    page.click("Archive")
    page.answer()
    page.shows("Archived")
    assert [one["id"] for one in lesson.items("problems")] == ["week-2"]
    page.go("/students/s01/double")
    page.shows("Passed 3 of 3 cases")
    page.go("/problems/double/edit")
    page.click("Save")
    page.shows("Saved as version")
    assert len(lesson.items("problems")) == 2
