"""The coach and the hard bot at the server."""

import os
import signal
import time
from pathlib import Path

import pytest
from serving import ANN, BOB, hear
from tables import PATHS, seat

HARD = {"bot": "hard"}
NEARLY_WON = {"seats": [seat("pig", feed=[10], cow=3, goat=3, pig=2), seat("block sheep")]}
LAST_CARD = {"paths": PATHS, "at": {"pony": 5}, "deck": {"lure-cow": 1}}


def workers_of(server):
    children = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    pids = [int(pid) for path in children for pid in path.read_text().split()]
    return [pid for pid in pids if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]


def test_only_the_device_that_must_decide_gets_a_hint(server):
    board, ann, bob = server.spread("battle", ANN, BOB, position=NEARLY_WON)
    advice = ann.request("GET", "/hint").json()
    assert advice == {"seq": 0, "move": "play pig", "text": "You can win this turn, and nobody can stop you!"}
    assert [other.request("GET", "/hint").status_code for other in (bob, board)] == [403, 403]


def test_a_running_battle_has_no_meter_no_review_and_no_way_back(server):
    table = server.table("battle", ANN, BOB, position=NEARLY_WON)
    table.play("end")
    answers = [table.request("GET", "/chance"), table.request("GET", "/review"), table.post("/branch", moves=0)]
    assert [answer.status_code for answer in answers] == [409] * 3


def test_everybody_at_a_game_of_bunch_sees_the_same_chance(server):
    devices = server.spread("bunch", ANN, BOB, position=LAST_CARD)
    (chance,) = {device.request("GET", "/chance").json()["chance"] for device in devices}
    assert chance == pytest.approx(5 / 6, abs=0.15)


def test_the_host_turns_the_coach_off_for_this_game_and_the_next(own_server):
    board, ann, _ = own_server.spread("battle", ANN, BOB, position=NEARLY_WON)
    assert ann.request("PATCH", json={"coach": False}).status_code == 403
    assert board.request("PATCH", json={"coach": False}).status_code == 204
    own_server.kill()
    own_server.start()
    assert ann.request("GET", "/hint").json()["error"] == "coach.off"
    ann.play("play pig")
    assert ann.request("GET", "/review").json()["error"] == "coach.off"
    ann.id = ann.request("POST", "/again").json()["id"]
    assert ann.get()["coach"] is False


def test_a_finished_game_is_reviewed_and_everybody_is_led_to_its_branch(server):
    board, ann, bob = server.spread("battle", ANN, BOB, position=NEARLY_WON)
    before = ann.get()["view"]
    ann.play("play pig")
    assert board.request("GET", "/review").json()["chart"][-1] == {"move": 1, "chances": [1, 0]}
    assert [device.post("/branch", moves=moves).status_code for device, moves in [(ann, 1), (ann, -1)]] == [422, 422]
    ann.id = ann.post("/branch", moves=0).json()["id"]
    assert (ann.get()["view"], bob.get()["next_id"], bob.get()["over"]) == (before, ann.id, True)
    assert bob.post("/branch", moves=0).json()["error"] == "coach.others_playing"


def test_other_tables_go_on_while_every_worker_is_stuck(own_server):
    own_server.table("battle", ANN, BOB).request("GET", "/hint")
    workers = workers_of(own_server)
    for worker in workers:
        os.kill(worker, signal.SIGSTOP)
    try:
        thinking = own_server.table("battle", HARD, ANN)
        assert own_server.table("battle", ANN, BOB, position=NEARLY_WON).play("play pig")["over"]
    finally:
        for worker in workers:
            os.kill(worker, signal.SIGCONT)
    with thinking.watching() as socket:
        assert hear(socket, lambda shown: shown["legal_moves"])["seq"] > 0


def test_a_hard_bot_outlives_a_killed_worker_and_a_killed_server_leaves_none(own_server):
    table = own_server.table("battle", HARD, HARD, rules={"barns_to_win": 20})

    def moves_on():
        with table.watching() as socket:
            seq = hear(socket)["seq"]
            return hear(socket, lambda shown: shown["seq"] > seq + 3)

    moves_on()
    os.kill(workers_of(own_server)[0], signal.SIGKILL)
    while not (moves_on() and (workers := workers_of(own_server))):
        pass
    own_server.kill()
    own_server.start()
    assert moves_on()
    for _ in range(600):
        states = [Path(f"/proc/{worker}/stat") for worker in workers]
        if not any(path.exists() and ") Z " not in path.read_text() for path in states):
            return
        time.sleep(0.1)
    pytest.fail("a worker outlived its server")


def test_a_hard_bot_answers_an_action_at_once_whatever_it_holds(server):
    for hand in ("block", "sheep"):
        position = {"seats": [seat("raid", feed=[10], cow=6), seat(hand, pig=3)]}
        shown = server.table("battle", ANN, HARD, position=position).play("raid 1 pig")
        assert shown["view"]["to_move"] != 1
