"""`pseudograde strengthen`: what it suggests, and what it must not."""

import json

import pytest

from command_line import grade_sources, pseudograde, refusal, save_problem, verdicts, write_files
from cut_down import SETS, measure, measure_all, strengthen

PASS_MARK = ('DECLARE Mark : INTEGER\nINPUT Mark\nIF Mark >= 40 THEN\n    OUTPUT "Pass"\nELSE\n'
             '    OUTPUT "Fail"\nENDIF\n')
HIGHEST = ("INPUT N\nBest ← -1\nFOR I ← 1 TO N\n    INPUT Name\n    INPUT Score\n"
           "    IF Score > Best THEN\n        Best ← Score\n        Winner ← Name\n    ENDIF\n"
           "NEXT I\nOUTPUT Winner\n")
UNTIL_ROGUE = ("Big ← 0\nINPUT X\nWHILE X <> -1 DO\n    IF X > 50 THEN Big ← Big + 1\n"
               "    INPUT X\nENDWHILE\nOUTPUT Big\n")
TOTAL = ("Total ← 0\nINPUT N\nFOR I ← 1 TO N\n    INPUT Mark\n    Total ← Total + Mark\nNEXT I\n"
         "OUTPUT Total\n")
ROUNDS = {worked.name: worked for label in SETS if label.startswith("round")
          for worked in SETS[label]}


def problem_of(solution, *inputs, **more):
    return {"solution": solution, "cases": [{"stdin": text} for text in inputs]} | more


def suggested(folder, problem, *files):
    suggestions = strengthen(save_problem(folder, problem), *files)["suggestions"]
    assert suggestions
    return [each["case"] for each in suggestions]


def inputs_for(folder, problem):
    return [case["stdin"].split() for case in suggested(folder, problem)]


def test_a_missed_boundary_is_named_with_the_input_that_shows_it(tmp_path):
    problem = problem_of(PASS_MARK, "75\n", "12\n")
    path = save_problem(tmp_path, problem)
    report = strengthen(path)
    assert set(report) == {"mutants", "caught", "suggestions"}
    assert {"case": {"hidden": True, "stdin": "40\n"}, "stdout": "Pass\n", "students": 0,
            "catches": ["line 3 has > for >="]} in report["suggestions"]
    assert strengthen(path) == report
    printed = pseudograde("strengthen", path).stdout
    assert f"catch {report['caught']} of {report['mutants']} slips" in printed
    assert "Nothing notices if line 3 has > for >=. The input 40 would." in printed

    problem["cases"] += [each["case"] for each in report["suggestions"]]
    more = sum(len(each["catches"]) for each in report["suggestions"])
    assert strengthen(save_problem(tmp_path, problem)) == {
        "mutants": report["mutants"], "caught": report["caught"] + more, "suggestions": []}


def test_answers_with_full_marks_are_searched_and_wording_is_no_difference(tmp_path):
    stops_at_zero = PASS_MARK.replace("ELSE", "ELSE IF Mark > 0 THEN")
    reworded = PASS_MARK.replace('"Pass"', '"Well done, you passed"')
    write_files(tmp_path, {"class/a.txt": stops_at_zero, "class/b.txt": reworded,
                           "class/c.txt": stops_at_zero.encode("utf-16"),
                           "class/d.txt": 'OUTPUT "Pass"', "class/e.txt": "OUTPUT ("})
    path = save_problem(tmp_path, problem_of(PASS_MARK, "75\n", "12\n", "40\n", "39\n"))
    assert strengthen(path)["suggestions"] == []
    assert strengthen(path, tmp_path / "class")["suggestions"] == [
        {"case": {"hidden": True, "stdin": "0\n"}, "stdout": "Fail\n", "catches": [],
         "students": 2}]
    assert "2 students differ on the input 0." in pseudograde(
        "strengthen", path, tmp_path / "class").stdout


def test_a_slip_in_wording_is_caught_only_where_wording_counts(tmp_path):
    solution = 'INPUT N\nOUTPUT N * 2\nOUTPUT "Goodbye"\n'
    free, exact = (strengthen(save_problem(tmp_path, problem_of(
        solution, "3\n", "8\n", checker={"mode": mode}))) for mode in ("answers", "lines"))
    assert exact["caught"] == exact["mutants"] == free["mutants"] == free["caught"] + 1
    assert free["suggestions"] == []


def test_a_count_agrees_with_its_list_and_no_input_has_a_tie(tmp_path):
    problem = problem_of(HIGHEST, "2\nAnn\n5\nBo\n9\n", "3\nCy\n1\nDi\n7\nEd\n4\n")
    for count, *rest in inputs_for(tmp_path, problem):
        scores = [int(score) for score in rest[1::2]]
        assert len(rest) == 2 * int(count) > 0 and scores.count(max(scores)) == 1
        assert all(1 <= score <= 9 for score in scores)


def test_long_cases_give_short_suggestions(tmp_path):
    solution = "INPUT N\nT ← 0\nFOR I ← 1 TO N\nINPUT X\nIF X > 50 THEN T ← T + X\nNEXT\nOUTPUT T\n"
    inputs = inputs_for(tmp_path, problem_of(solution, "400\n" + "7\n93\n" * 200))
    assert all(len(values) <= 5 for values in inputs)


def test_a_rogue_value_comes_last_and_only_there(tmp_path):
    inputs = inputs_for(tmp_path, problem_of(UNTIL_ROGUE, "10\n20\n-1\n", "80\n-1\n"))
    for *values, rogue in inputs:
        assert rogue == "-1" and values and all(1 <= int(value) <= 80 for value in values)
    assert any("50" in values for values in inputs)


def test_two_inputs_are_equal_only_if_the_question_says_what_then(tmp_path):
    solution = 'INPUT A\nINPUT B\nIF A > B THEN OUTPUT "Over" ELSE OUTPUT "Fine"\n'

    def has_tie(statement):
        problem = problem_of(solution, "90\n20\n", "10\n70\n", statement=statement)
        return any(a == b for a, b in inputs_for(tmp_path, problem))
    assert has_tie("Say whether A is more than B.") and not has_tie("Say which is larger.")


def reasons_for(folder, problem):
    report = strengthen(save_problem(folder, problem))
    return {each["case"]["stdin"]: each["catches"] for each in report["suggestions"]}


def test_a_situation_that_no_case_is_in_is_named_with_an_input_that_is(tmp_path):
    statement = "Input how many marks there are (1 to 6), then each mark out of 20. Add them."
    problem = problem_of(TOTAL, "2\n5\n9\n", "3\n4\n8\n6\n", statement=statement)
    truths = {"N is the least that is allowed": lambda marks: len(marks) == 1,
              "N is the most that is allowed": lambda marks: len(marks) == 6,
              "Mark is the least that is allowed": lambda marks: 0 in marks,
              "Mark is the most that is allowed": lambda marks: 20 in marks,
              "every Mark is the same": lambda marks: len(set(marks)) == 1 < len(marks)}
    reasons = reasons_for(tmp_path, problem)
    lists = {text: [int(mark) for mark in text.split()[1:]] for text in reasons}
    assert all(0 <= mark <= 20 and len(marks) <= 6 for marks in lists.values() for mark in marks)
    assert all(any(map(holds, lists.values())) for holds in truths.values())
    named = [(words, text) for text in reasons for words in truths if words in reasons[text][-1]]
    assert named and all(truths[words](lists[text]) for words, text in named)
    assert all(slips[-1].startswith("a program goes wrong when ") for slips in reasons.values())

    for_mutants = [slips[0].startswith("line ") for slips in reasons.values()]
    assert for_mutants == sorted(for_mutants, reverse=True)

    path = save_problem(tmp_path, problem)
    before = strengthen(path)
    assert before["caught"] + sum(slip.startswith("line ") for slips in reasons.values()
                                  for slip in slips) <= before["mutants"]
    assert "other -" not in pseudograde("strengthen", path).stdout
    problem["cases"] += [each["case"] for each in before["suggestions"]]
    after = strengthen(save_problem(tmp_path, problem))
    assert (after["mutants"], after["suggestions"]) == (before["mutants"], [])


def test_no_situation_is_tried_where_the_statement_has_a_rule_that_is_not_understood(tmp_path):
    def tries_situations(statement):
        problem = problem_of(TOTAL, "2\n5\n9\n", "3\n4\n8\n6\n", statement=statement)
        return "goes wrong" in json.dumps(reasons_for(tmp_path, problem))
    assert tries_situations("Add the marks. No mark comes twice.")
    assert not tries_situations("Add the marks. They never pass 30 in all.")


# Each has right answers that fail on an input which its statement rules out.
@pytest.mark.parametrize("first", [0, -2])
@pytest.mark.parametrize("name", [
    "arrival-time", "diving-score", "table-tennis", "small-stack", "nearest-stop", "both-clubs",
    "car-park", "make-an-acronym", "parity-bit", "hide-card-number", "batting-average",
    "hall-booking", "merge-two-heats", "mileage-chart", "next-second", "puppy-weights",
    "reverse-polish", "bounce-back-board", "bulls-and-cows", "hangman-so-far", "logical-shift",
    "missing-scripts", "pontoon-hand", "thousands-commas", "binary-point", "seed-order",
    "stage-lights", "lost-jigsaw-piece", "rugby-points", "junior-or-senior"])
def test_the_inputs_keep_to_what_the_statement_allows(tmp_path, name, first):
    assert measure(tmp_path, ROUNDS[name], first).failed == set()


def test_the_range_of_a_count_is_not_given_to_the_input_before_it(tmp_path):
    assert measure(tmp_path, ROUNDS["kennel-bill"]).failed == set()


def test_setup_and_files_are_varied(tmp_path):
    function = {"solution": "FUNCTION Free(Age : INTEGER) RETURNS BOOLEAN\n    RETURN Age < 5\n"
                            "ENDFUNCTION\n", "postlude": "INPUT Given\nOUTPUT Free(Given)\n",
                "cases": [{"setup": "2\n"}, {"setup": "30\n"}]}
    assert {"4\n", "5\n"} <= {case["setup"] for case in suggested(tmp_path, function)}

    copying = ('OPENFILE "In.txt" FOR READ\nOPENFILE "Out.txt" FOR WRITE\n'
               'WHILE NOT EOF("In.txt") DO\n    READFILE "In.txt", N\n'
               '    IF N >= 10 THEN WRITEFILE "Out.txt", N\nENDWHILE\nCLOSEFILE "Out.txt"\n')
    files = {"solution": copying, "cases": [
        {"files": {"In.txt": "3\r\n20\r\n"}, "expect_files": {"Out.txt": "20\n"}}]}
    assert any("10" in case["files"]["In.txt"].split()
               and "10" in case["expect_files"]["Out.txt"].split()
               for case in suggested(tmp_path, files))


def test_a_new_case_states_no_more_than_the_teachers_do(tmp_path):
    solution = ('INPUT Age\nIF Age < 5 THEN\n    OUTPUT "The fare is ", 0\nELSE\n'
                '    OUTPUT "The fare is ", Age * 2\nENDIF\n')
    problem = {"solution": solution, "checker": {"mode": "values"},
               "cases": [{"stdin": "30\n", "stdout": "60\n"}, {"stdin": "20\n", "stdout": "40\n"}]}
    problem["cases"] += suggested(tmp_path, problem)
    answers = [solution.replace("The fare is ", ""), solution.replace("<", "<=")]
    assert verdicts(grade_sources(tmp_path, save_problem(tmp_path, problem), *answers)) == [
        "accepted", "wrong_answer"]


def test_stated_inputs_are_kept_to(tmp_path):
    def marks(allowed):
        problem = problem_of(PASS_MARK, "75\n", "12\n", allowed_inputs=allowed)
        return {int(mark) for mark, in inputs_for(tmp_path, problem)}
    assert marks("mark: 0 to 38, 40, 100") == {0, 38, 40}
    assert marks("\r\nMark : 12, 39\r\n") == {39}

    solution = "INPUT Low\nINPUT High\nIF High > 50 OR Low >= 30 THEN OUTPUT 1 ELSE OUTPUT 0\n"
    problem = problem_of(solution, "5\n9\n", "40\n90\n", allowed_inputs="Low < High")
    assert all(int(low) < int(high) for low, high in inputs_for(tmp_path, problem))


@pytest.mark.parametrize("allowed, said", [
    ("Mark: 1 TO 9\nScore: 1", "line 2: 'Score' is not a variable"),
    ("Mark: 9 TO 1", "'9 TO 1' is not a range"),
    ("Mark:", "needs a range or some values"),
    ("0 to 100", "is not a rule such as")])
def test_stated_inputs_that_make_no_sense_are_refused(tmp_path, allowed, said):
    problem = problem_of(PASS_MARK, "75\n", allowed_inputs=allowed)
    assert said in refusal(tmp_path, save_problem(tmp_path, problem))


@pytest.mark.parametrize("problem, said", [
    ({"cases": [{"stdout": "1"}]}, "needs a solution"),
    (problem_of("OUTPUT 1 DIV (\n", ""), "solution, line 1"),
    (problem_of("INPUT N\nOUTPUT 1 / N\n", "0\n"), "the solution stops on case '1'")])
def test_a_problem_that_cannot_be_strengthened_says_why(tmp_path, problem, said):
    done = pseudograde("strengthen", save_problem(tmp_path, problem))
    assert (done.returncode, done.stdout) == (65, "") and said in done.stderr


def test_a_heavy_solution_and_endless_answers_are_bounded(tmp_path):
    solution = "INPUT N\nT ← 0\nFOR I ← 1 TO N\n    T ← T + I MOD 7\nNEXT I\nOUTPUT T\n"
    endless = solution + "WHILE N < 500000 AND N <> 20\nENDWHILE\n"
    write_files(tmp_path, {"endless.txt": endless})
    path = save_problem(tmp_path, problem_of(solution, "500000\n", "20\n"))
    report = strengthen(path, tmp_path / "endless.txt")
    assert report["caught"] > 0 and json.dumps(report).count('"students": 1') >= 1


def test_no_right_answer_is_given_a_counterexample(tmp_path):
    for worked in SETS["bugs"]:
        two = worked.problem | {"cases": worked.problem["cases"][:2], "counterexamples": True}
        results = grade_sources(tmp_path, save_problem(tmp_path, two), *worked.right.values())
        assert not any("counterexample" in result for result in results), worked.name


@pytest.mark.parametrize("names", [("demo", "answers", "voices"), ("bugs",)], ids="+".join)
def test_two_cases_and_the_suggestions_do_nearly_as_well_as_the_full_set(tmp_path, names):
    found = measure_all(tmp_path, [worked for name in names for worked in SETS[name]])
    assert len(found.missed) <= 0.1 * len(found.bugs), found.missed
    assert len(found.missed) <= 0.25 * len(found.missed_by_two), found.missed
    assert len(found.failed) <= 0.05 * len(found.right), found.failed


def test_they_do_nearly_as_well_on_the_round_that_the_rules_were_not_tuned_on(tmp_path):
    found = measure_all(tmp_path, SETS["round-7"])
    assert len(found.missed) <= 0.2 * len(found.bugs), found.missed
    assert len(found.failed) <= 0.05 * len(found.right), found.failed
