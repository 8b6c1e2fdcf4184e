from browser_samples import CRASHING, RIGHT, doubling

SOLUTION = "[data-program=solution]"


def without_stamps(problem):
    return {name: value for name, value in problem.items() if name not in ("version", "updated_at")}


def test_saving_changes_nothing_but_what_was_edited(course, visit):
    before = course.put("problems/p", doubling(
        solution=None, starter="// a\r\n", prelude="CONSTANT K = 1\n", main="ignore", marks=7.5,
        due_at="2099-01-02T03:04:05Z", rules={"require": [["WHILE", "REPEAT"]], "forbid": ["FOR"]},
        checker={"mode": "tokens", "kattis": True, "tolerance": {"relative": 0.01}},
        cases=[{"name": "quiet", "stdin": "1\r\n", "stdout": "", "weight": 0, "seed": -4},
               {"name": "files", "files": {"In.txt": "a\r\n"}, "expect_files": {"Out.txt": ""},
                "random": [0, 0.5], "today": "2027-03-01", "must_not_contain": ["a\nb"]},
               {"name": "stops", "expect_fatal": {}, "hidden": True}]))
    page = visit(course, "/problems/p/edit")
    page.script("document.querySelectorAll('main details').forEach(one => one.open = true)")
    page.fill("Title", "Renamed")
    page.click("Save")
    page.shows("Saved as version 2")
    assert without_stamps(course.get("problems/p")) == without_stamps(before) | {"title": "Renamed"}


def test_the_rarer_settings_reach_the_problem(course, visit):
    course.put("problems/p", doubling(cases=[{"name": "five", "stdin": "5"}]))
    page = visit(course, "/problems/p/edit")
    page.expand("Files, errors")
    page.click("Add a file to read")
    page.fill("Name of a file to read", "In.txt")
    page.fill("Its text", "a")
    page.fill("Values of RANDOM()", "0.25, 0.5")
    page.expand("Comparing output")
    page.fill("Numbers may be out by", "0.1")
    page.choose(page.control("Compare output"), "Exactly")
    page.expand("Rules and limits")
    page.fill("Must not use", "WHILE / REPEAT, MID,")
    page.fill("Attempts", "3")
    page.click("Save")
    page.shows("Saved as version 2")
    saved = course.get("problems/p")
    assert (saved["cases"][0]["files"], saved["cases"][0]["random"]) == ({"In.txt": "a"}, [.25, .5])
    assert (saved["checker"]["mode"], saved["checker"]["tolerance"]) == ("exact", None)
    assert (saved["rules"]["forbid"], saved["max_attempts"]) == ([["WHILE", "REPEAT"], "MID"], 3)


def test_trying_names_the_failing_case_and_unsaved_work_outlasts_a_detour(course, visit):
    course.put("problems/p", doubling())
    page = visit(course, "/problems/p/edit")
    page.paste_code(CRASHING, SOLUTION)
    page.click("Try the solution")
    page.shows("The solution stops on case 'five', at line 3")
    page.go("/")
    page.go("/problems/p/edit")
    assert page.code(SOLUTION) == CRASHING and course.get("problems/p")["version"] == 1
    page.click("Discard them")
    page.answer()
    page.until(lambda: page.code(SOLUTION) == RIGHT, "the stored solution")


def test_it_never_replaces_other_work_unasked(course, visit):
    course.put("problems/double-it", doubling())
    page = visit(course, "/problems/~new")
    page.fill("Title", "Double it!")
    page.click("Save")
    page.shows("already has the id double-it")

    page.go("/problems/double-it/edit")
    course.put("problems/double-it", doubling(title="A colleague's"))
    page.fill("Title", "Mine")
    page.click("Save")
    assert "saved elsewhere" in page.answer(yes=False)
    page.find("form:not([aria-busy])")
    assert course.get("problems/double-it")["title"] == "A colleague's"
