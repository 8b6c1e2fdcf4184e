import itertools

import pytest

from api_contract import Contract
from pseudograde_server import Client, Server
from service_samples import doubling

course_numbers = itertools.count(1)


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("shared"), "--graders", 2) as running:
        yield running


@pytest.fixture(scope="session")
def contract(shared_server):
    return Contract(Client(shared_server, None).get("/openapi.json"))


@pytest.fixture(autouse=True)
def replies_keep_to_the_description(contract, monkeypatch):
    send = Client.request

    def send_and_check(client, method, path, body=None, headers=None):
        reply = send(client, method, path, body, headers)
        contract.check(method, client.target(path), body, reply)
        return reply

    monkeypatch.setattr(Client, "request", send_and_check)


@pytest.fixture
def teacher(shared_server):
    """The teacher of a new course that has the problem "double"."""
    client = shared_server.course(f"course{next(course_numbers)}")
    client.put("problems/double", doubling())
    return client


@pytest.fixture
def server(tmp_path):
    """For a test that stops the server, or looks at the whole database."""
    with Server(tmp_path, "--graders", 1) as running:
        yield running


@pytest.fixture
def owner(server):
    """As `teacher`, for the course "cs" on the test's own server."""
    client = server.course("cs")
    client.put("problems/double", doubling())
    return client
