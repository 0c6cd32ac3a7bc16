"""A server on loopback that stands in for GitHub and for any other host, and the games that it serves."""

import io
import json
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.battlescribe.sample import GANG, SYSTEM
from tests.battlescribe.xml_data import xml

RAID = "game: road-wars\nname: Raid\nlimits: {pts: 15}\nunits:\n  - unit: Buggy\n    options: [Driver]\n"


class Server:
    def __init__(self):
        self.answers, self.asked = {}, []
        server = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                server.asked.append(self.path)
                status, headers, body = server.answers.get(self.path, (404, {}, b""))
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, str(value))
                self.end_headers()
                try:
                    for piece in body() if callable(body) else [body]:
                        self.wfile.write(piece)
                except ConnectionError:
                    pass  # the download was stopped

            def log_message(self, *_):
                pass

        self._http = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.root = f"http://127.0.0.1:{self._http.server_port}"
        threading.Thread(target=self._http.serve_forever, args=[0.01], daemon=True).start()

    def serve(self, path, body=b"", status=200, headers=None):
        """Gives its address. `body` may be a function that yields the pieces."""
        if headers is None:
            headers = {"Content-Length": len(body)}
        self.answers[path] = status, headers, body
        return self.root + path

    def close(self):
        self._http.shutdown()
        self._http.server_close()


@pytest.fixture
def server(monkeypatch):
    running = Server()
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr("armybuilder.community.addresses.GITHUB", running.root)
    yield running
    running.close()


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def repository(price=10, folder="road-wars-main", system=SYSTEM, more=None, **buggy):
    """Road Wars as a repository's zip, with its system in XML and its catalogue in JSON."""
    costs = [{"name": " pts", "typeId": "pts", "value": price}]
    gang = GANG | {
        "gameSystemId": "sys",
        "selectionEntries": [GANG["selectionEntries"][0] | {"costs": costs} | buggy],
    }
    files = {"system.gst": xml("gameSystem", system), "Dust Gang.json": json.dumps({"catalogue": gang})}
    return zipped({f"{folder}/{name}": data for name, data in (files | (more or {})).items()})
