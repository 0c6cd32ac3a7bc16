import json
import socket
import threading
from urllib.request import Request

import pytest

from armybuilder.community import download
from armybuilder.community.addresses import POPULAR, zip_address
from armybuilder.library import Library
from armybuilder.rules import InputError
from tests.community.server import repository, zipped

WHOLE = repository(price=12)


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        ("ann/wars", "archive/HEAD.zip"),
        (" github.com/ann/wars/ ", "archive/HEAD.zip"),
        ("http://www.GitHub.com/ann/wars.git", "archive/HEAD.zip"),
        ("git@github.com:ann/wars.git", "archive/HEAD.zip"),
        ("https://github.com/ann/wars?tab=readme#top", "archive/HEAD.zip"),
        ("https://github.com/ann/wars/tree/next/year", "archive/next/year.zip"),
        ("https://github.com/ann/wars/releases/tag/v1.2", "archive/v1.2.zip"),
        ("https://github.com/ann/wars/releases/download/v1/wars.bsr", "releases/download/v1/wars.bsr"),
        ("https://github.com/ann/wars/blob/main/Old Wars.zip", "raw/main/Old%20Wars.zip"),
    ],
)
def test_any_way_of_naming_a_repository_gives_its_zip(typed, path):
    assert zip_address(typed) == f"https://github.com/ann/wars/{path}"


@pytest.mark.parametrize(
    "typed",
    ["", "wars", "file:///wars.zip", "/wars.zip", "https://github.com/ann", "http://[", "http://a:b@c/d"],
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(InputError):
        zip_address(typed)


def test_listing_the_popular_games_asks_no_server(run, server):
    listed = json.loads(run("download", "--json")[1])
    assert [each["address"] for each in listed] == [each.address for each in POPULAR]
    assert server.asked == []


def test_a_repository_is_followed_through_its_redirect_and_remembered(run, server):
    server.serve("/ann/wars/archive/HEAD.zip", status=302, headers={"Location": server.serve("/zip", WHOLE)})
    assert run("download", "ann/wars")[1] == "Installed Road Wars (road-wars).\n"
    assert list(Library().game("road-wars").factions) == ["gang"]
    assert "Road Wars came from ann/wars" in run("games")[1]
    assert "You already have “Road Wars”" in run("download", "ann/wars")[2]


def test_progress_runs_from_nothing_to_the_whole(server, tmp_path):
    told = []
    download.download(server.serve("/a.zip", WHOLE), tmp_path / "a.zip", lambda *news: told.append(news))
    assert told[0] == (0, len(WHOLE))
    assert told[-1] == (len(WHOLE), len(WHOLE))


FAILURES = {
    "missing": ({"status": 404}, "nothing at that address"),
    "rate limit": ({"status": 429, "headers": {"Retry-After": 120}}, "Try again in about 2 min"),
    "quota": ({"status": 403, "headers": {"X-RateLimit-Remaining": 0}}, "limiting how often"),
    "private": ({"status": 403}, "does not allow"),
    "down": ({"status": 503}, "error 503"),
    "circle": ({"status": 302, "headers": {"Location": "/wars.zip"}}, "redirects in a circle"),
    "sign-in": ({"status": 302, "headers": {"Location": "/sign-in"}}, "/sign-in, which is not a zip"),
    "page": ({"body": b"<html>"}, "not a zip"),
    "cut": ({"body": WHOLE[:500], "headers": {"Content-Length": len(WHOLE)}}, "cut short"),
    "cut unannounced": ({"body": WHOLE[:500], "headers": {}}, "cut short"),
    "cut chunk": ({"body": b"ff\r\nPK", "headers": {"Transfer-Encoding": "chunked"}}, "cut short"),
    "spoilt": ({"body": WHOLE.replace(b"Buggy", b"Muggy")}, "damaged"),
    "huge": ({"headers": {"Content-Length": 2**40}}, "limit of 256 MB"),
    "no game": ({"body": zipped({"README.md": "Hello"})}, "holds no game"),
    "bad system": ({"body": zipped({"a.json": '{"gameSystem": {"id": '})}, "a.json"),
}


@pytest.mark.parametrize("failure", FAILURES)
def test_a_failed_download_says_why_and_leaves_the_game_whole(run, server, home, failure):
    def files():
        return {p: p.read_bytes() for p in home.rglob("*") if p.is_file() and "cache" not in p.parts}

    address = server.serve("/wars.zip", repository())
    run("download", address)
    before = files()
    answer, said = FAILURES[failure]
    server.serve("/sign-in", b"<html>")
    server.serve("/wars.zip", **answer)
    for command in (["update", "road-wars", "--yes"], ["download", address, "--replace"]):
        status, _, error = run(*command)
        assert status == 2
        assert said in error
        assert files() == before


def test_no_connection_is_said(run, server):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        error = run("download", f"http://127.0.0.1:{deaf.getsockname()[1]}/wars.zip")[2]
    assert "There is no connection to 127.0.0.1" in error


def test_a_server_that_falls_silent_is_given_up(run, server, monkeypatch):
    given_up = threading.Event()

    def stalling():
        yield WHOLE[:100]
        given_up.wait()

    monkeypatch.setattr(download, "PATIENCE", 0.5)
    error = run("download", server.serve("/wars.zip", stalling, headers={}))[2]
    given_up.set()
    assert "cut short" in error


def test_a_redirect_may_not_leave_https(server, tmp_path):
    secure = Request(server.root.replace("http", "https"))
    with (tmp_path / "body").open("wb") as body, pytest.raises(InputError, match="not secure"):
        download._Redirects().redirect_request(secure, body, 302, "Found", {}, server.root)
