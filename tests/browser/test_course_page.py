"""docs/course-page.html, served from another origin than the service's."""

import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from browser_samples import CRASHING, RIGHT, doubling
from pseudograde_server import Server
from under_test import ROOT


@pytest.fixture
def school(tmp_path):
    """The origin of a site that serves tmp_path/site."""
    (tmp_path / "site").mkdir()
    handler = functools.partial(SimpleHTTPRequestHandler, directory=tmp_path / "site")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, args=[0.05]).start()
        yield f"http://127.0.0.1:{site.server_port}"
        site.shutdown()


def open_example(page, school, folder, course):
    course.put("problems/mean", doubling())
    example = (ROOT / "docs" / "course-page.html").read_text()
    assert example.count("https://grader.school.example") == 1
    (folder / "site" / "page.html").write_text(
        example.replace("https://grader.school.example", course.server.url))
    return page.open(f"{school}/page.html#token={course.as_role('student', 's01').token}")


def test_it_submits_from_an_allowed_origin(new_tab, school, tmp_path):
    with Server(tmp_path, "--graders", 1, "--allow-origin", school) as server:
        course = server.course("cs")
        page = open_example(new_tab(), school, tmp_path, course)
        page.fill("Your program", CRASHING)
        page.click("Submit")
        page.shows("[Fatal] line 3: Division by zero")
        page.script("document.forms[0].action += '?wait=0'")  # As when the graders are busy.
        page.fill("Your program", RIGHT)
        page.click("Submit")
        page.shows("accepted: 3 out of 3")
        assert course.mark("s01", "mean")["score"] == 3


def test_the_browser_sends_nothing_from_any_other(new_tab, school, tmp_path, course):
    page = open_example(new_tab(), school, tmp_path, course)
    page.fill("Your program", RIGHT)
    page.click("Submit")
    page.shows("does not allow this site")
    assert any("CORS" in entry["message"] for entry in page.driver.get_log("browser"))
    assert course.items("submissions") == []
