"""A real server on loopback, and a client for it."""

import re
import subprocess
import sys

import httpx

ANN, BOB, CY = ({"name": name} for name in ("Ann", "Bob", "Cy"))
EASY, NORMAL = {"bot": "easy"}, {"bot": "normal"}


class Server:
    def __init__(self, folder, port=0, **options):
        self.folder, self.port = folder, port
        self.start(**options)

    def start(self, **options):
        command = [sys.executable, "-m", "barnyard", "serve", "--no-browser", "--data", self.folder]
        self.process = subprocess.Popen(
            [*command, "--port", str(self.port)], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
        )
        line = self.process.stdout.readline()
        found = re.search(r"(http://127\.0\.0\.1:(\d+))/#host=(\S+)", line)
        assert found, line + self.process.communicate()[0]
        self.link, self.url, self.port, self.host_key = found[0], found[1], int(found[2]), found[3]
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=60)
        assert self.http.get("/healthz").status_code == 200

    def kill(self):
        self.http.close()
        self.process.kill()
        printed = self.process.communicate()[0]
        assert "Traceback" not in printed, printed

    def table(self, game, *seats, token=None, **more):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        opened = self.http.post("/api/tables", json={"game": game, "seats": seats, **more}, headers=headers)
        assert opened.status_code == 201, opened.text
        return Table(self, **opened.json())


class Table:
    def __init__(self, server, id, token):
        self.server, self.id, self.token = server, id, token

    @property
    def address(self):
        return f"{self.server.url}/table/{self.id}#{self.token}"

    def request(self, method, path="", **options):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.server.http.request(method, f"/api/tables/{self.id}{path}", headers=headers, **options)

    def get(self, **params):
        return self.request("GET", params=params).json()

    def post(self, path, **body):
        return self.request("POST", path, json={"seq": self.get()["seq"], **body})

    def play(self, *moves):
        for move in moves:
            answer = self.post("/moves", move=move)
            assert answer.status_code == 200, answer.text
        return answer.json()

    def finish(self):
        """Plays the first legal move until the game is over."""
        shown = self.get()
        while not shown["over"]:
            moves = shown["legal_moves"]
            shown = (
                self.request("POST", "/moves", json={"seq": shown["seq"], "move": moves[0]}).json()
                if moves
                else self.get()
            )
        return shown
