"""The routes that exist for the pages' sake."""

import pytest

from browser_samples import CRASHING, doubling
from pseudograde_server import Client


def test_the_page_needs_no_token_and_has_a_strict_policy(site):
    anyone = Client(site, None)
    reply = anyone.request("GET", "/")
    policy = reply.headers["Content-Security-Policy"]
    assert reply.status == 200 and reply.headers["Content-Type"].startswith("text/html")
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy and "*" not in policy and "http" not in policy
    cached = {"If-None-Match": reply.headers["ETag"]}
    assert anyone.request("GET", "/", headers=cached).status == 304
    assert anyone.request("GET", "/", headers={"If-None-Match": '"old"'}).body == reply.body
    assert b"Marijn Haverbeke" in anyone.request("GET", "/static/vendor/licences.txt").body
    for path in "/static/common/none.js", "/static/..%2F../schema.sql", "/static/%FF/%00":
        assert anyone.request("GET", path).status == 404


@pytest.mark.parametrize("markdown, html", [
    ("", ""),
    ("Output <name>", "<p>Output &lt;name&gt;</p>"),
    ("<script>x</script>", "<pre><code>&lt;script&gt;x&lt;/script&gt;\n</code></pre>"),
    ("[a](javascript:x)", '<p><a href="">a</a></p>'),
    ("*a<b></b>c*<i>", "<p><em>a&lt;b&gt;&lt;/b&gt;c</em>&lt;i&gt;</p>"),
    ("<!-- a note -->", "<!-- raw HTML omitted -->"),
    ("|a|\n|-|", "<table>\n<thead>\n<tr>\n<th>a</th>\n</tr>\n</thead>\n</table>"),
])
def test_markdown_is_rendered_safely(course, markdown, html):
    assert course.post("/api/v1/markdown", {"markdown": markdown})["html"].strip() == html


def test_a_statement_is_secret_until_its_problem_opens(course):
    course.put("problems/now", doubling())
    course.put("problems/later", doubling(opens_at="2099-01-01T00:00:00Z"))
    student = course.as_role("student", "s01")
    assert "<strong>twice</strong>" in student.get("problems/now/statement")["html"]
    assert student.request("GET", "problems/later/statement").status == 404


def test_a_draft_is_tried_and_not_stored(course):
    assert course.post("drafts", doubling())["derived"]["five"]["stdout"] == "Twice is 10\n"
    refusal = course.request("POST", "drafts", doubling(solution=CRASHING)).expect(422)
    assert "case 'five'" in refusal["detail"] and course.items("problems") == []
    assert course.as_role("student", "s01").request("POST", "drafts", doubling()).status == 403
