"""What one seat's browser receives, and what can be taken back."""

import json

import pytest
from serving import ANN, BOB, CY, NORMAL
from tables import PATHS, only, seat
from websockets.exceptions import ConnectionClosed, InvalidStatus


def test_no_byte_names_another_seats_card(server):
    """The bot holds and draws only sheep, which it can't feed and so never shows."""
    rules = {"deck": only(sheep=4, pig=1, feed1=1, poach=1, goat=1), "hand_limit": 20}
    position = {"seats": [seat("pig feed1 poach"), seat("sheep sheep", goat=1)], "draw": {"sheep": 2}}
    table = server.table("battle", ANN, NORMAL, rules=rules, position=position)
    with table.socket() as socket:
        socket.send(json.dumps({"token": table.token, "since": -1}))
        received = [socket.recv(), table.request("GET", params={"since": -1}).text]
        for path, move in [
            ("/moves", "play pig"),
            ("/undo", None),
            ("/moves", "play feed1"),
            ("/moves", "poach 1 goat"),
            ("/moves", "end"),
        ]:
            received += [table.post(path, move=move).text, socket.recv()]
    received += [table.request("GET", path).text for path in ("/record", "/history", "?seat=1", "?seat=public")]
    received += [table.post("/moves", move="raid 1 pig").text, table.post("/undo").text]
    everything = "".join(received).replace('"sheep":4', "")
    assert table.get()["view"]["seats"][1]["hand_size"] == 4
    assert '"drew"' in everything
    assert not any(secret in everything for secret in ("sheep", "seed", table.token))


def test_a_running_battles_record_and_a_bots_view_are_withheld(server):
    table = server.table("battle", ANN, NORMAL)
    assert [table.request("GET", path).status_code for path in ("/record", "/history", "?seat=1")] == [409, 409, 403]


def test_a_public_screen_is_the_same_whoever_holds_a_block(server):
    token = server.device()

    def screens(target, bystander):
        position = {"seats": [seat("raid"), seat(target, pig=3), seat(bystander)]}
        table = server.table("battle", ANN, BOB, CY, position=position, token=token)
        asking = table.request("POST", "/moves?seat=public", json={"seq": 0, "move": "raid 1 pig"}).json()
        after = table.request("POST", "/answers?seat=public", json={"seq": 1}).json()
        assert after["view"]["phase"] == "play"
        return asking | {"id": ""}, after | {"id": ""}

    assert screens("cow", "cow") == screens("block", "cow") == screens("cow", "block")


def test_one_answer_serves_the_whole_device_and_a_bluff_changes_nothing(server):
    position = {"seats": [seat("raid goat"), seat("cow", pig=3), seat("cow"), seat("block")]}
    table = server.table("battle", ANN, BOB, NORMAL, CY, position=position)
    seq = table.play("raid 1 pig")["seq"]
    assert [table.post("/answers", blocker=blocker).status_code for blocker in (1, 2, 0)] == [422, 403, 403]
    assert table.get()["seq"] == seq
    pending = table.post("/answers", blocker=3).json()["view"]["pending"]
    assert (pending["blocks"], pending["latest"], pending["waiting"]) == (1, 3, [0, 1, 2])


@pytest.mark.parametrize(
    ("rival", "hand", "options", "forced"),
    [
        (NORMAL, "cow", {}, "allow"),
        (NORMAL, "block", {}, None),
        (BOB, "cow", {}, None),
        (BOB, "cow", {"open_hands": True}, "allow"),
        (BOB, "", {}, "allow"),
    ],
)
def test_a_question_is_skipped_only_where_that_tells_nobody(server, rival, hand, options, forced):
    position = {"seats": [seat(hand, feed=[3], pig=3), seat("tornado")], "turn": 1}
    table = server.table("battle", ANN, rival, position=position, **options)
    shown = table.play("tornado 0 pig") if rival == BOB else table.get()
    assert (shown["view"]["phase"], shown["forced"]) == ("block", forced)
    assert rival != BOB or table.get(seat="public")["forced"] == forced


def test_undo_goes_back_through_your_own_moves_to_the_draw(server):
    table = server.table("battle", ANN, NORMAL, position={"seats": [seat("pig wild"), {}]})
    start = table.get()
    assert table.play("play pig", "play wild pig", "end")["view"]["phase"] == "release"
    undone = [table.post("/undo") for _ in range(4)]
    assert [answer.status_code for answer in undone] == [200, 200, 200, 422]
    assert (table.get()["view"], table.get()["seq"], table.get()["can_undo"]) == (start["view"], 6, False)


@pytest.mark.parametrize(
    ("game", "position", "moves"),
    [
        ("battle", {"seats": [seat("feed1"), {}]}, ["play feed1", "end"]),
        ("battle", {"seats": [seat("raid"), seat("cow", pig=1)]}, ["raid 1 pig"]),
        ("battle", {"seats": [seat("raid"), seat("cow", pig=1)]}, ["raid 1 pig", "allow"]),
        ("battle", {"seats": [seat("take"), seat(feed=[2, 3])]}, ["take 1", "allow", "pay 2"]),
        ("bunch", {"paths": PATHS}, ["roll"]),
    ],
)
def test_what_chance_or_another_seat_has_revealed_cannot_be_taken_back(server, game, position, moves):
    table = server.table(game, ANN, BOB, position=position)
    seq = table.play(*moves)["seq"]
    assert (table.post("/undo").status_code, table.get()["seq"]) == (422, seq)


def test_the_choice_of_an_animal_can_be_taken_back(server):
    table = server.table("bunch", ANN, rules={"die": ["dog"]}, position={"paths": PATHS, "at": {"cow": 2, "pig": 4}})
    table.play("roll", "home cow")
    assert table.post("/undo").json()["legal_moves"] == ["home cow", "home pig"]


def test_the_socket_pushes_each_move_and_catches_a_device_up(server):
    table = server.table("battle", ANN, BOB, position={"seats": [seat("pig cow goat"), {}]})
    table.play("play pig", "play cow")
    with table.socket() as socket:
        socket.send(json.dumps({"token": table.token, "seat": "public", "since": 1}))
        assert [frame["events"][0]["text"] for frame in json.loads(socket.recv())["frames"]] == ["Ann plays a cow."]
        table.play("play goat")
        assert [frame["seq"] for frame in json.loads(socket.recv())["frames"]] == [3]
        socket.send("ping")
        assert socket.recv() == "pong"


@pytest.mark.parametrize(
    "hello",
    ["", "{", b"\0", "x" * 2_000, '{"token": "made-up"}', '{"token": "TOKEN", "seat": 1}'],
    ids=lambda hello: repr(hello)[:20],
)
def test_the_socket_tells_a_stranger_nothing(server, hello):
    table = server.table("battle", ANN, NORMAL)
    with table.socket() as socket:
        socket.send(hello.replace("TOKEN", table.token) if isinstance(hello, str) else hello)
        with pytest.raises(ConnectionClosed):
            socket.recv(timeout=30)


def test_another_websites_socket_is_refused(server):
    with pytest.raises(InvalidStatus), server.table("bunch", ANN).socket(origin="http://elsewhere.example"):
        pass
