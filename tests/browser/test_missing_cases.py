"""A teacher adds suggested cases, and a student is shown where their program goes wrong."""

SOLUTION = 'INPUT Mark\nIF Mark >= 40 THEN\n    OUTPUT "Pass"\nELSE\n    OUTPUT "Fail"\nENDIF\n'
ONE_OUT = SOLUTION.replace(">=", ">")


def test_one_click_adds_a_case_and_a_student_sees_a_counterexample(course, visit):
    course.put("problems/pass", {"title": "Pass", "solution": SOLUTION,
                                 "cases": [{"stdin": "75\n"}, {"stdin": "12\n"}]})
    course.grade("pass", "s02", ONE_OUT)
    page = visit(course, "/problems/pass/edit")
    page.click("Find missing cases")
    page.shows("Nothing notices if line 2 has > for >=")
    page.shows("1 student who passed every case differs")
    assert page.accessibility_faults() == []
    page.double_click("Add this case")
    page.shows("Added as “Case 3”")
    page.press(page.with_text("label", "Show a student who passes", exact=False)[0])
    page.click("Save")
    page.shows("Saved as version 2")
    assert [case["stdin"] for case in course.get("problems/pass")["cases"]] == [
        "75\n", "12\n", "40\n"]

    page.expand("Say which inputs are allowed")
    page.fill("Inputs that the question allows", "Score: 0 TO 100")
    page.click("Find missing cases")
    page.shows("is not a variable")
    assert "allowed_inputs" not in page.text()

    student = visit(course.as_role("student", "s01"), "/problems/pass")
    student.paste_code(ONE_OUT)
    student.click("Submit")
    student.shows("The program goes wrong on this input")
    assert student.texts(".counterexample pre")[0] == "40"
    assert student.accessibility_faults() == []


def test_a_situation_is_offered_and_is_not_counted_as_a_slip_in_the_solution(course, visit):
    course.put("problems/twice", {
        "title": "Twice", "statement": "Input a mark from 0 to 50. Output twice the mark.",
        "solution": "INPUT Mark\nOUTPUT Mark * 2\n",
        "cases": [{"stdin": "7\n"}, {"stdin": "12\n"}]})
    page = visit(course, "/problems/twice/edit")
    page.click("Find missing cases")
    page.shows("Nothing notices if a program goes wrong when Mark is the most that is allowed")
    assert "No input was found" not in page.text()
    assert page.accessibility_faults() == []
