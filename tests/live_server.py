"""A real `rulewright serve` on loopback, and a seat's socket to it."""

import http.client
import json
import re
import subprocess
import sys
import tempfile
from contextlib import ExitStack

from websockets.sync.client import connect


class Server:
    def __init__(self, folder, *arguments, port=0):
        self.folder, self.errors, self.sockets = folder, tempfile.TemporaryFile("w+"), ExitStack()  # noqa: SIM115
        command = [
            sys.executable,
            "-m",
            "rulewright",
            "serve",
            *map(str, arguments),
            f"--port={port}",
            "--seed=1",
            f"--tables={folder}",
        ]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=self.errors, text=True)
        self.url, self.host, port = re.search(r"(http://(.*):(\d+))/", self.process.stdout.readline()).groups()
        self.port = int(port)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.sockets.close()
        self.process.terminate()
        self.process.wait(30)
        self.errors.seek(0)
        assert "Traceback" not in self.errors.read()

    def request(self, path, body=None, **headers):
        connection = http.client.HTTPConnection(self.host, self.port, timeout=60)
        body = json.dumps(body) if isinstance(body, dict) else body
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        return response.status, response.read().decode()

    def tokens(self, game, *seats, **more):
        status, text = self.request("/api/tables", {"game": game, "seats": seats, **more})
        assert status == 201, text
        return [each["token"] for each in json.loads(text)["links"]]

    def socket(self, token, **options):
        address = f"ws://{self.host}:{self.port}/api/seats/{token}"
        return self.sockets.enter_context(connect(address, proxy=None, max_queue=None, close_timeout=1, **options))

    def sit(self, token):
        return Seat(self.socket(token))

    def table(self, game, *seats, **more):
        return [self.sit(each) for each in self.tokens(game, *seats, **more)]


class Seat:
    """`table` is the last that it was sent."""

    def __init__(self, socket):
        self.socket, self.table = socket, None
        self.until("table")

    def until(self, *types):
        while True:
            message = json.loads(self.socket.recv(60))
            self.table = message if message["type"] == "table" else self.table
            if message["type"] in types:
                return message

    def wait_for(self, holds):
        while not holds(self.table):
            self.until("table")
        return self.table

    def send(self, type, **more):
        self.socket.send(json.dumps({"type": type, "turn": self.table["turn"], **more}))

    def answer(self, option, **more):
        self.send("move", option=option, **more)
        return self.until("accepted", "refused")

    def play(self, option=None):
        before = self.wait_for(lambda table: table["decision"])
        assert self.answer(option or before["decision"]["options"][0]["label"])["type"] == "accepted"
        return self.wait_for(lambda table: table["turn"] != before["turn"])
