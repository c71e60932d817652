"""Lobbies, guests, and seats that change hands."""

import pytest
from serving import ANN, BOB, CY, EASY, FREE, NORMAL, Table, hear, last_words
from tables import PATHS, seat

QUICK_LOSS = {"rules": {"die": ["red"]}, "position": {"paths": {"pony": ["red"]}}}


def names(table):
    return [player["name"] for player in table.get()["seats"]]


def notices(table):
    return [notice["text"] for notice in table.get()["company"]["notices"]]


def device_of(table):
    return table.get()["company"]["device"]


def test_a_lobby_shows_no_hand_and_takes_no_move_until_its_host_starts(server):
    host = server.table("battle", ANN, FREE, EASY)
    guest = host.guest(1, BOB)
    for table in (host, guest):
        shown = table.get()
        assert (shown["started"], shown["view"]["hand"], shown["legal_moves"]) == (False, [], [])
    assert [host.request("GET", path).status_code for path in ("?seat=0", "/record", "/history")] == [403, 409, 409]
    assert (host.post("/moves", move="end").status_code, guest.request("POST", "/start", json={}).status_code) == (
        409,
        403,
    )
    assert host.request("POST", "/start", json={"first": 1}).status_code == 204
    assert names(host) == ["Bob", "Easy Bot", "Ann"]
    assert [len(table.get()["view"]["hand"]) for table in (guest, host)] == [7, 5]


def test_seats_mix_freely_and_those_left_free_are_left_out(server):
    board = server.table("battle", FREE, FREE, FREE, FREE)
    assert "at least 2 players" in board.request("POST", "/start", json={}).json()["detail"]
    tablet = board.guest(0, ANN)
    assert tablet.request("PUT", "/seats/2", json=BOB).status_code == 204
    assert [table.request("PUT", "/seats/3", json=NORMAL).status_code for table in (tablet, board)] == [403, 204]
    board.request("POST", "/start", json={})
    assert [(player["name"], player["mine"]) for player in tablet.get()["seats"]] == [
        ("Ann", True),
        ("Bob", True),
        ("Normal Bot", False),
    ]


@pytest.mark.parametrize(
    ("number", "player", "wanted"),
    [
        (0, BOB, "in that seat already"),
        (0, FREE, "in that seat already"),
        (1, {"name": " ann "}, "Two players are called"),
        (1, {"name": "Bob", "avatar": "cat"}, "has that picture"),
        (1, {"name": "x" * 41}, "longer than 40"),
        (-1, BOB, "seat"),
    ],
)
def test_a_seat_that_cannot_be_had_is_refused_with_the_reason(server, number, player, wanted):
    host = server.table("battle", {"name": "Ann", "avatar": "cat"}, FREE)
    assert wanted in host.guest().request("PUT", f"/seats/{number}", json=player).json()["detail"]
    assert [player["free"] for player in host.get()["seats"]] == [False, True]


def test_a_guest_plays_only_its_own_seat_and_a_spectator_none(server):
    board, ann, bob = server.spread("bunch", ANN, BOB, position={"paths": PATHS})
    assert [table.post("/moves", move="roll").status_code for table in (board, board.guest(), bob, ann)] == [
        403,
        403,
        403,
        200,
    ]


@pytest.mark.parametrize(
    ("method", "path"),
    [("DELETE", ""), ("PATCH", ""), ("DELETE", "/devices/1")]
    + [("POST", path) for path in ("/again", "/bring", "/seats/1/bring", "/seats/1/lend", "/seats/1/invitation")],
)
def test_a_guest_cannot_do_what_is_the_hosts(server, method, path):
    _, ann, _ = server.spread("battle", ANN, BOB)
    assert ann.request(method, path, json={"wait_for_all": True}).json()["error"] == "company.hosts_only"


def test_moving_a_seat_kills_the_old_token_and_its_socket_and_is_announced(server):
    board, ann, bob = server.spread("battle", ANN, BOB)
    hand, new = ann.get()["view"]["hand"], Table(server, ann.id, server.device())
    key = board.request("POST", "/seats/0/invitation").json()["key"]
    with ann.watching() as socket:
        hear(socket)
        assert server.call("POST", "/join", new.token, code=key).json() == {"id": ann.id}
        assert last_words(socket) == []
    assert (ann.request("GET").status_code, new.get()["view"]["hand"]) == (401, hand)
    assert notices(bob) == notices(board) == ["Ann's seat has moved to another device."]
    assert server.call("POST", "/join", server.device(), code=key).status_code == 403


def test_a_device_that_loses_one_of_its_seats_keeps_the_other_and_its_other_games(server):
    board = server.table("battle", FREE, FREE)
    tablet = board.guest(0, ANN)
    tablet.request("PUT", "/seats/1", json=BOB)
    own = server.table("bunch", CY, token=tablet.token)
    board.request("POST", "/start", json={})
    board.request("POST", "/seats/0/bring")
    assert [tablet.request("GET", f"?seat={number}").status_code for number in (0, 1)] == [403, 200]
    board.request("POST", "/seats/1/bring")
    assert (tablet.request("GET").status_code, own.request("GET").status_code) == (403, 200)


def test_a_removed_guest_is_shut_out_and_somebody_else_can_take_the_seat(server):
    board, ann, bob = server.spread("battle", ANN, BOB)
    old, hand = board.request("POST", "/invitation").json(), ann.get()["view"]["hand"]
    assert board.request("DELETE", f"/devices/{device_of(ann)}").status_code == 204
    assert ann.request("GET").status_code == 401
    assert [server.call("POST", "/join", server.device(), code=old[way]).status_code for way in ("code", "key")] == [
        403,
        403,
    ]
    cy = board.guest(0, CY)
    assert (cy.get()["view"]["hand"], cy.get()["recent"][-1]["text"]) == (hand, "Cy draws a card.")
    assert notices(bob) == ["Ann was removed, and the seat is free.", "Cy has taken the free seat."]


def test_whoever_comes_by_another_players_cards_is_named(server):
    board, ann, bob, _ = server.spread("battle", ANN, BOB, CY)
    key = board.request("POST", "/seats/1/invitation").json()["key"]
    bob.request("DELETE", f"/devices/{device_of(bob)}")
    ann.request("PUT", "/seats/1", json=BOB)
    board.request("POST", "/seats/2/bring")
    assert notices(ann)[1:] == [
        "Bob has taken the free seat, on Ann's device.",
        "Cy's seat has moved to the host's device.",
    ]
    assert server.call("POST", "/join", server.device(), code=key).status_code == 403


def test_nobody_takes_back_a_move_under_a_bots_hands(server):
    position = {"paths": PATHS, "at": {"cow": 2, "pig": 4}, "deck": {"dog": 3}}
    board, ann, _ = server.spread("bunch", ANN, BOB, rules={"die": ["farmer"]}, position=position)
    assert ann.play("roll", "back cow", "flip", "home cow")["can_undo"]
    board.request("POST", "/seats/0/lend")
    assert ann.post("/undo").status_code == 422


def test_play_again_leaves_out_who_has_left_and_leads_from_any_old_game_to_the_latest(server):
    board, ann, bob, cy = server.spread("bunch", ANN, BOB, CY)
    bob.request("DELETE", f"/devices/{device_of(bob)}")
    second = Table(server, **board.request("POST", "/again").json())
    third = Table(server, **second.request("POST", "/again").json())
    assert (names(second), names(third)) == (["Cy", "Ann"], ["Ann", "Cy"])
    assert {table.request("POST", "/again").json()["id"] for table in (ann, cy)} == {third.id}


def test_a_guest_can_leave(server):
    board, ann, _ = server.spread("battle", ANN, BOB)
    assert ann.request("DELETE", f"/devices/{device_of(ann)}").status_code == 204
    assert (server.call("GET", "/tables", ann.token).json(), board.get()["seats"][0]["free"]) == ([], True)


def test_a_bot_keeps_an_absent_players_seat_until_they_connect_again(server):
    board, ann, bob = server.spread("bunch", ANN, BOB, rules={"die": ["dog"]}, position={"paths": PATHS})
    assert (bob.get()["seats"][0]["away"], bob.get()["view"]["turn"]) == (True, 0)
    board.request("POST", "/seats/0/lend")
    assert bob.get()["view"]["turn"] == 1
    assert "last person" in board.request("POST", "/seats/1/lend").json()["detail"]
    with ann.watching() as socket:
        assert [(player["lent"], player["away"]) for player in hear(socket)["seats"]] == [(False, False), (False, True)]
    assert notices(bob) == ["A bot is playing for Ann.", "Ann is back."]


def test_somebody_who_never_went_offline_says_that_they_are_back(server):
    board, _, bob = server.spread("battle", ANN, BOB)
    with bob.watching() as socket:
        hear(socket)
        board.request("POST", "/seats/1/lend")
        assert hear(socket)["seats"][1]["lent"]
        bob.request("POST", "/back")
        assert not hear(socket)["seats"][1]["lent"]


def test_everybody_hears_who_comes_and_goes_and_no_seat_is_taken_for_it(server):
    board, ann, _ = server.spread("battle", ANN, BOB)
    with board.watching() as socket:
        assert hear(socket)["seats"][0]["away"]
        with ann.watching():
            assert not hear(socket)["seats"][0]["away"]
        shown = hear(socket)
    assert (shown["seats"][0]["away"], shown["seats"][0]["lent"], shown["seq"]) == (True, False, 0)


def test_one_device_speaks_the_board_if_it_can_or_whichever_is_asked_to(server):
    board, ann, bob = server.spread("bunch", ANN, BOB)
    with board.watching(voice=False) as mute, ann.watching(voice=True) as first, bob.watching(voice=True) as second:
        for socket in (mute, first, second):
            hear(socket)
        assert {table.get()["company"]["speaker"] for table in (board, ann, bob)} == {device_of(ann)}
        mute.send("voice")
        hear(second, lambda shown: shown["company"]["speaker"] == device_of(board))
        bob.request("PATCH", "/screen", json={"speak": True})
        assert ann.get()["company"]["speaker"] == device_of(bob)


def test_a_device_with_a_hand_cannot_be_the_shared_board(server):
    _, ann, _ = server.spread("battle", ANN, BOB)
    assert ann.request("PATCH", "/screen", json={"board": True}).status_code == 403


def test_play_again_keeps_everybody_seated_and_makes_one_game_whoever_asks(server):
    board, ann, bob = server.spread("bunch", ANN, BOB, **QUICK_LOSS)
    watcher, code = board.guest(), board.request("POST", "/invitation").json()["code"]
    assert ann.play("roll")["over"]
    assert watcher.request("POST", "/again").status_code == 403
    (following,) = {table.request("POST", "/again").json()["id"] for table in (bob, ann, watcher)}
    assert board.get()["next_id"] == following
    seats = [Table(server, following, table.token).get()["seats"] for table in (bob, ann, board, watcher)]
    assert [[player["name"] for player in each if player["mine"]] for each in seats] == [["Bob"], ["Ann"], [], []]
    assert seats[0][0]["name"] == "Bob"
    assert server.call("POST", "/join", server.device(), code=code).json() == {"id": following}


def test_a_lobby_its_code_and_a_lent_seat_outlive_a_kill(own_server):
    lobby = own_server.table("battle", ANN, FREE, FREE)
    bob, code = lobby.guest(1, BOB), lobby.request("POST", "/invitation").json()["code"]
    board, _, _ = own_server.spread("battle", ANN, BOB, position={"seats": [seat("pig"), seat("cow")]})
    board.request("POST", "/seats/1/lend")
    before = [bob.get()["seats"], board.get()["seats"], notices(board)]
    own_server.kill()
    own_server.start()
    assert [bob.get()["seats"], board.get()["seats"], notices(board)] == before
    assert own_server.call("POST", "/join", own_server.device(), code=code).json() == {"id": lobby.id}
    assert lobby.request("POST", "/start", json={}).status_code == 204
    assert len(bob.get()["view"]["hand"]) == 5


def test_the_players_of_the_last_game_are_brought_back_and_led_to_the_new_one(server):
    last, ann, bob = server.spread("bunch", ANN, BOB)
    lobby = server.table("battle", CY, FREE, token=last.token)
    assert [player["name"] for player in lobby.request("GET", "/regulars").json()] == ["Ann", "Bob"]
    assert lobby.guest().request("POST", "/regulars").status_code == 403
    elsewhere = server.table("bunch", CY, FREE, token=last.token)
    server.call("POST", "/join", ann.token, code=elsewhere.request("POST", "/invitation").json()["code"])
    with Table(server, elsewhere.id, ann.token).watching() as socket:
        hear(socket)
        assert lobby.request("POST", "/regulars").status_code == 204
        assert hear(socket, lambda shown: shown["company"]["called_to"])["company"]["called_to"] == lobby.id
    seats = Table(server, lobby.id, bob.token).get()["seats"]
    assert [(player["name"], player["mine"]) for player in seats] == [("Cy", False), ("Ann", False), ("Bob", True)]
    assert lobby.request("GET", "/regulars").json() == []
    assert server.table("battle", CY, FREE).request("GET", "/regulars").json() == []


def test_a_player_who_comes_back_on_a_new_browser_is_given_the_old_seat(server):
    board, ann, bob = server.spread("battle", ANN, BOB)
    newcomer = board.guest()
    path = f"/seats/0/bring?to={device_of(newcomer)}"
    stranger = device_of(server.table("bunch", CY))
    assert bob.request("POST", path).status_code == 403
    assert board.request("POST", f"/seats/0/bring?to={stranger}").status_code == 409
    assert board.request("POST", path).status_code == 204
    assert (len(newcomer.get()["view"]["hand"]), ann.request("GET").status_code in (401, 403)) == (7, True)


def test_a_person_may_have_the_name_that_a_free_seat_goes_by(server):
    assert names(server.table("battle", {"name": "Player 2"}, FREE))[0] == "Player 2"


def test_only_a_lobbys_host_adds_and_clears_seats_and_never_past_the_games_most(server):
    host = server.table("battle", ANN, EASY, FREE)
    guest = host.guest(2, BOB)
    assert [table.request("POST", "/seats").status_code for table in (guest, host, host)] == [403, 204, 422]
    assert host.request("PUT", "/seats/2", json=CY).status_code == 409
    assert host.request("PUT", "/seats/2", json=FREE).status_code == 204
    assert [player["free"] for player in guest.get()["seats"]] == [False, False, True, True]
    host.request("POST", "/start", json={})
    assert host.request("POST", "/seats").status_code == 409
