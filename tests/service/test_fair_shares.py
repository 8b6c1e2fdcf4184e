"""One student cannot take the graders, or the disk, from the rest."""

import http.client
import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from pseudograde_server import Server, wait_for
from service_samples import ENDLESS, READ, RIGHT, distinct, doubling, refusal


def running_programs(server):
    return sum(bool(open(f"/proc/{grader}/task/{grader}/children").read())
               for grader in server.grader_ids())


@pytest.mark.parametrize("role", ["student", "app"])
@pytest.mark.parametrize("first", ["submit", "run"])
def test_a_grader_stays_free_whatever_one_student_sends(tmp_path, role, first):
    """Each of Eve's programs would run for minutes, so a reply proves that a grader was free."""
    server = Server(tmp_path, "--graders", 2).start()
    with ThreadPoolExecutor(12) as pool:
        try:
            teacher = server.course("cs")
            teacher.put("problems/double", doubling())
            teacher.put("problems/long", doubling(limits={"steps": 10**10}))
            eve = teacher.as_role(role, "eve" if role == "student" else None)
            ada = eve if role == "app" else teacher.as_role("student", "ada")

            def send(kind, number):
                body = {"problem": "long", "student": "EVE", "source": distinct(ENDLESS, number)}
                if kind == "submit":
                    return eve.request("POST", "/submit?wait=0", body).expect(202)
                return pool.submit(eve.request, "POST", f"/api/v1/{kind}", body)

            send(first, "first")
            wait_for(lambda: running_programs(server))
            held = [send(kind, number) for number in range(4) for kind in ["run", "check"]]
            for number in range(4):
                send("submit", number)
            for number in range(3):
                body = {"problem": "double", "student": "ada", "source": distinct(RIGHT, number)}
                assert ada.request("POST", "/submit?wait=20", body).expect(201)["score"] == 4
                assert ada.post("/api/v1/check", body)["diagnostics"] == []
                assert ada.post("/api/v1/run", body | {"case": "two"})["verdict"] == "accepted"
            assert not any(reply.done() for reply in held)
        finally:
            server.kill()


def test_checks_have_an_allowance_of_their_own(server, owner):
    server.restart("--rate", 1)
    eve, ada = (owner.as_role("student", name) for name in ["eve", "ada"])
    replies = [eve.request("POST", "/api/v1/check", {"source": RIGHT}) for _ in range(60)]
    assert {reply.status for reply in replies} == {200}
    while (reply := eve.request("POST", "/api/v1/check", {"source": RIGHT})).status == 200:
        replies.append(reply)
        assert len(replies) < 1000
    refusal(reply, 429, "rate-limited", "checks")
    assert eve.grade("double", "eve", RIGHT)["score"] == 4
    ada.post("/api/v1/check", {"source": RIGHT})


@pytest.mark.parametrize("count, size", [(4, 2 << 20), (128, 100)])
def test_one_student_cannot_take_the_connections_or_the_room_for_bodies(server, owner, count, size):
    eve, ada = (owner.as_role("student", name) for name in ["eve", "ada"])
    unfinished = [socket.create_connection(server.address) for _ in range(count)]
    for connection in unfinished:
        connection.sendall(f"POST /submit HTTP/1.1\r\nHost: x\r\nContent-Length: {size}\r\n"
                           f"Authorization: Bearer {eve.token}\r\n\r\n".encode())

    def status_for(client):
        return client.request("POST", "/api/v1/check", {"source": RIGHT}).status

    wait_for(lambda: status_for(eve) == 429, seconds=20)
    assert status_for(ada) == 200
    for connection in unfinished:
        connection.close()
    wait_for(lambda: status_for(eve) == 200, seconds=20)


@pytest.mark.parametrize("count", [127, 128, 256])
def test_requests_that_arrive_at_one_moment_are_all_answered(server, count):
    """The HTTP library takes 128 events at a time, and must not then wait for more."""
    connections = [http.client.HTTPConnection(*server.address, timeout=20) for _ in range(count)]
    for connection in connections:
        connection.request("GET", "/nothing")
        connection.getresponse().read()
    server.process.send_signal(signal.SIGSTOP)
    try:
        os.waitpid(server.process.pid, os.WUNTRACED)
        for connection in connections:
            connection.request("GET", "/nothing")
    finally:
        server.process.send_signal(signal.SIGCONT)
    assert {connection.getresponse().status for connection in connections} == {404}


def test_what_a_student_can_store_is_bounded_and_costs_no_mark(server, owner):
    cases = [{"stdin": f"{n}\n", "stdout": f"{2 * n}\n"} for n in range(40)]
    owner.put("problems/p", {"title": "P", "cases": cases})
    eve = owner.as_role("student", "eve")
    noisy = READ + f'FOR I <- 1 TO 50\nOUTPUT "{"x" * 100}"\nNEXT I\n' + f"// {'y' * 200}\n" * 1200
    sizes = []
    while (reply := eve.submit("p", "eve", distinct(noisy, len(sizes)))).status == 201:
        sizes.append(len(reply.json["cases"][0]["stdout"]))
        assert len(sizes) < 60
    refusal(reply, 413, "too-large", "stored")
    assert (sizes[0], sizes[-1]) == (4096, 120)
    ((stored,),) = server.sql("SELECT (SELECT sum(length(bytes)) FROM sources) + "
                              "(SELECT sum(length(body)) FROM reports)")
    assert stored < 13 << 20
    assert eve.grade("p", "eve", RIGHT)["score"] == 40
    assert len(eve.items("submissions")) == len(sizes) + 1
    other = owner.grade("p", "ada", distinct(noisy, len(sizes) - 1))
    assert len(other["cases"][0]["stdout"]) == 4096
