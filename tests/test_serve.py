"""The server, through its routes and sockets."""

import json
import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
import rulewright
from live_server import Server
from rulewright.analysis.bots import bot
from rulewright.dsl.library import BUNDLED
from rulewright.web import limits
from websockets.exceptions import ConnectionClosedError, InvalidStatus
from websockets.sync.client import connect

CARDS = """
language 1
game "Cards" for 2 players
kind Card: Ace, King, Queen, Jack
pile deck of Card, hidden, shuffled
extend kind Player
  pile hand of Card, seen by owner
  track luck: list of number, seen by owner
phase Setup
  put spare Card in deck
  shuffle deck
  for each player in Player
    draw from deck into player.hand
phase Play
  repeat
    for each player in Player
      player takes an action
action Wait
  say "{me} waits"
action Show
  reveal me.hand
action Roll
  set me.luck to roll(2)
  say "You roll {me.luck}" to me
action Break
  say "{1 / count(me.luck)}"
"""


def test_it_listens_on_loopback_and_turns_other_sites_away(server):
    assert server.host == "127.0.0.1" and server.request("/", Host=f"localhost:{server.port}")[0] == 200
    for headers in (
        {"Host": "rebound.test"},
        {"Host": "192.0.2.1"},
        {"Origin": "http://other.test"},
        {"Origin": "null"},
    ):
        assert server.request("/api/tables", {"game": "othello", "seats": ["human"] * 2}, **headers)[0] == 403
    [token, _] = server.tokens("tic-tac-toe", "human", "random")
    with pytest.raises(InvalidStatus, match="403"):
        server.socket(token, origin="http://localhost:1")
    assert json.loads(server.socket(token, origin=server.url).recv())["type"] == "table"
    assert json.loads(server.socket(token[:-1]).recv()) == {"type": "closed", "reason": "This link leads to no table."}


def test_no_request_reaches_a_file_that_is_not_served(server, write):
    own = str(write("private/game.rules", CARDS))
    for wish in (
        {"game": own},
        {"game": "othello", "mission": own},
        {"game": "othello", "variants": [own]},
        {"game": [1]},
    ):
        assert [server.request(f"/api/{route}", wish)[0] for route in ("preview", "findings")] == [404, 404]
    assert [server.request(path)[0] for path in ("/static/../app.py", "/static/%2e%2e/app.py")] == [404, 404]
    record = (
        rulewright.load("tic-tac-toe")
        .start(1)
        .record()
        .replace("language 1\\n", f'language 1\\ninclude \\"{own}\\"\\n', 1)
    )
    status, text = server.request("/api/records", record.encode())
    assert status == 400 and "The record does not hold" in text


def test_a_wrong_move_is_refused_and_changes_nothing(server):
    first, second, onlooker = server.table("tic-tac-toe", "human", "human")
    start = first.table["turn"]
    for seat, option, words in [
        (second, "Mark(a1)", "not your"),
        (onlooker, "Mark(a1)", "not your"),
        (first, "Mark(z9)", "not an option"),
    ]:
        assert words in seat.answer(option)["reason"]
    for nonsense in ("[", "[" * 3000, '{"type": "move", "option": 5}', b"\x00"):
        first.socket.send(nonsense)
        first.until("refused")
    first.send("move", option="Mark(b2)")
    first.send("move", option="Mark(b2)", turn=start)
    assert [first.until("accepted", "refused")["type"] for _ in range(2)] == ["accepted", "refused"]
    assert "moved on" in second.answer("Mark(a1)", turn=start)["reason"]
    assert [each["text"] for each in onlooker.wait_for(lambda table: table["moments"])["log"]] == ["X marks b2"]
    # After an undo the position is the same, but the old move is still stale.
    first.wait_for(lambda table: table["moments"])
    first.send("undo")
    first.wait_for(lambda table: table["moments"] == 0)
    assert "moved on" in first.answer("Mark(b2)", turn=start)["reason"]


def test_a_hint_is_for_the_seat_that_decides(server):
    first, second, onlooker = server.table("tic-tac-toe", "human", "human")
    for seat in (second, onlooker):
        seat.send("hint")
        assert seat.until("refused", "hint")["reason"] == "It is not your decision."
    for at, cell in enumerate(["a1", "b1", "a2", "b2", "a3"]):
        seat = (first, second)[at % 2]
        seat.wait_for(lambda table, at=at: table["moments"] == at)
        seat.answer(f"Mark({cell})")
    first.wait_for(lambda table: table["outcome"])
    first.send("hint")
    assert first.until("refused", "hint")["reason"] == first.answer("Mark(c1)")["reason"] == "The game is over."


def test_the_limits(server):
    seat, _ = server.table("tic-tac-toe", "human", "random")
    seat.socket.send("x" * (limits.MESSAGE_BYTES + 1))
    with pytest.raises(ConnectionClosedError, match="1009"):
        seat.until("refused")
    assert server.request("/api/preview", {"game": "x" * limits.MESSAGE_BYTES})[0] == 413
    for seats, words in [
        (["human", "mcts:1001"], "at most 1,000"),
        (["human", "genius"], "no bot"),
        (["human"], "for 2 players"),
    ]:
        status, text = server.request("/api/tables", {"game": "othello", "seats": seats})
        assert status == 400 and words in text


def test_a_full_server_gives_up_only_finished_tables(tmp_path):
    with Server(tmp_path, "tic-tac-toe") as server:
        wish = {"game": "tic-tac-toe", "seats": ["human", "human"], "on_one_screen": True}
        seat, onlooker = server.table(wish["game"], *wish["seats"], on_one_screen=True)
        statuses = [server.request("/api/tables", wish)[0] for _ in range(limits.TABLES)]
        assert statuses == [201] * (limits.TABLES - 1) + [503]
        for cell in ("a1", "b1", "a2", "b2", "a3"):
            seat.play(f"Mark({cell})")
        seat.socket.close()
        onlooker.socket.close()
        assert 201 in (server.request("/api/tables", wish)[0] for _ in range(50))
    assert len(list(tmp_path.glob("*.record"))) == limits.TABLES + 1


def test_every_acknowledged_move_outlives_a_kill(tmp_path):
    with Server(tmp_path, "pili-pili") as server:
        [token, _] = server.tokens("pili-pili", "human", "human", on_one_screen=True)
        seat = server.sit(token)
        for _ in range(5):
            before = seat.play()
        assert seat.answer(before["decision"]["options"][0]["label"])["type"] == "accepted"
        server.process.kill()
    with next(tmp_path.glob("*.record")).open("a") as record:
        record.write('{"choice": "Pl')
    (tmp_path / "broken.table").write_text("{")
    with Server(tmp_path, "othello") as server:
        seat = server.sit(token)
        assert seat.table["moments"] == 6 and seat.play()["moments"] == 7
        seat.send("look", at=5)
        assert seat.wait_for(lambda table: table["moment"] == 5)["log"][-1]["text"] == before["log"][-1]["text"]
    assert rulewright.replay(next(tmp_path.glob("*.record"))).decisions == 7


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    (folder / "cards").mkdir()
    (folder / "cards/game.rules").write_text(CARDS)
    with Server(folder / "tables", folder / "cards") as server:
        yield server


@pytest.mark.parametrize(("option", "needs_consent"), [("Wait", False), ("Show", True), ("Roll", True)])
def test_an_undo_that_follows_a_secret_or_dice_needs_consent(cards, option, needs_consent):
    first, second, onlooker = cards.table("cards", "human", "human")
    first.play(option)
    first.send("undo")
    for agrees in (False, True) if needs_consent else ():
        assert first.wait_for(lambda table: table["undo"])["moments"] == 1
        for seat in (first, onlooker):
            seat.send("consent", agrees=True, turn=first.table["turn"])
            assert "not being asked" in seat.until("refused")["reason"]
        second.send("consent", agrees=agrees, turn=first.table["turn"])
        if not agrees:
            assert first.wait_for(lambda table: not table["undo"])["moments"] == 1
            first.send("undo")
    assert first.wait_for(lambda table: table["moments"] == 0)["log"] == []


def test_dice_records_and_faults_keep_a_seats_secrets(cards):
    tokens = cards.tokens("cards", "human", "human")
    first, second, _ = map(cards.sit, tokens)
    assert "went wrong" in first.answer("Break")["reason"]
    assert "divide" not in first.wait_for(lambda table: table["fault"])["fault"] and first.table["moments"] == 0
    [line] = first.play("Roll")["log"]
    assert line["text"] == f"You roll {line['dice'][0]}, {line['dice'][1]}"
    assert second.wait_for(lambda table: table["moments"])["log"] == []
    assert [cards.request(f"/api/seats/{each}/record")[0] for each in tokens] == [403] * 3


def test_a_thinking_bot_holds_nobody_up(tmp_path):
    with Server(tmp_path) as server:
        [watcher] = server.table("othello", "mcts:1000", "mcts:1000")
        seat, _ = server.table("tic-tac-toe", "human", "human", on_one_screen=True)
        assert [seat.play()["moments"] for _ in range(3)] == [1, 2, 3]
        watcher.send("look", at=0)
        assert watcher.wait_for(lambda table: not table["is_live"])["moments"] == 0


def test_a_port_that_is_taken(server, run):
    result = run("serve", "--port", server.port)
    assert result.returncode == 2 and "Try another --port" in result.stderr


def test_each_request_for_a_page_has_a_response_of_its_own(server):
    def get(**headers):
        with urllib.request.urlopen(urllib.request.Request(server.url, headers=headers)) as response:
            return response.status, len(response.read())

    whole = get()
    assert [get(Range="bytes=0-9"), get()] == [(206, 10), whole]


def at_sea(ships, **more):
    """Both ships are hidden, and the first seat is to act."""
    first, second, *_ = ships.table("ships", "human", "human", **more)
    first.play("a1")
    (first if more else second).play("c3")
    first.wait_for(lambda table: table["moments"] == 2)
    return first, second


def step(seat, type, option=None):
    before = seat.table["turn"], seat.table["draft"]
    seat.send(type, option=option, depth=before[1]["depth"])
    return seat.wait_for(lambda table: (table["turn"], table["draft"]) != before)


@pytest.mark.parametrize("more", [{}, {"on_one_screen": True}])
def test_what_the_log_told_of_a_secret_is_not_taken_back_for_free(ships, more):
    first, _ = at_sea(ships, **more)
    first.play("Fire(b3)")
    first.send("undo")
    assert first.wait_for(lambda table: table["undo"] or table["moments"] == 2)["moments"] == 3


def test_a_draft_is_private_and_is_no_way_to_probe_a_secret(ships):
    first, second = at_sea(ships)
    for option in ("Signal", "1"):
        step(first, "step", option)
    first.send("step", option="2", depth=1)
    assert "moved on" in first.until("refused")["reason"]
    second.send("pace", pace="slow")
    seen = second.wait_for(lambda table: table["pace"] == "slow")
    assert (seen["moments"], seen["draft"]["so_far"], seen["decision"]) == (2, [], None)
    assert (
        step(first, "step", "2")["log"] == [] and step(first, "drop")["decision"]["prompt"] == "What will Player 1 do?"
    )
    # To be asked the depth is to learn that the ship is not there.
    assert step(first, "step", "Sound(b2)")["moments"] == 3


def test_only_the_host_gets_the_links_and_only_an_empty_seat_gets_a_bot(ships):
    table = json.loads(ships.request("/api/tables", {"game": "ships", "seats": ["human"] * 2})[1])
    tokens = [each["token"] for each in table["links"]]
    assert [ships.request("/api/links", {"host": each})[0] for each in (*tokens, "", table["host"])] == [404] * 4 + [
        200
    ]
    first, onlooker = ships.sit(tokens[0]), ships.sit(tokens[2])
    for sitter, seat in [(first, 0), (first, 7), (onlooker, 1)]:
        sitter.send("seat_a_bot", seat=seat)
        sitter.until("refused")
    first.send("seat_a_bot", seat=1)
    first.wait_for(lambda table: table["seats"][1]["has_a_stand_in"])
    assert ships.request(f"/api/seats/{tokens[0]}/record")[0] == 403


def test_a_table_of_the_first_release_opens_by_its_links(tmp_path):
    shutil.copytree(Path(__file__).parent / "released/tables", tmp_path, dirs_exist_ok=True)
    tokens = [each["token"] for each in json.loads(next(tmp_path.glob("*.table")).read_text())["links"]]
    with Server(tmp_path, "othello") as server:
        _, second, onlooker = map(server.sit, tokens)
        assert onlooker.table["log"][-1]["text"] == "Player 1 plays 24" and second.play()["moments"] == 4
        status, text = server.request(f"/api/seats/{tokens[0]}/rules")
        assert status == 200 and json.loads(text)["goal"]
        assert server.request("/api/links", {"host": tokens[0].partition(".")[0] + "."})[0] == 404


def test_a_tables_rulebook_keeps_its_prose_after_a_restart(tmp_path):
    with Server(tmp_path) as server:
        [token, _] = server.tokens("kalah", "human", "random")
    with Server(tmp_path) as server:
        [goal] = json.loads(server.request(f"/api/seats/{token}/rules")[1])["goal"][0]["parts"]
    assert goal in (BUNDLED / "kalah/game.prose.md").read_text(encoding="utf-8")


def test_a_simulated_game_can_be_watched():
    command = [sys.executable, "-m", "rulewright", "simulate", "tic-tac-toe", "--seed=3", "--watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        found = next(filter(None, (re.search(r"http(://\S+)/table\?replay#(\S+)", each) for each in process.stdout)))
        try:
            with connect(f"ws{found[1]}/api/seats/{found[2]}?replay", proxy=None) as socket:
                table = json.loads(socket.recv(60))
        finally:
            process.terminate()
    assert table["moment"] == 0 and 5 <= table["moments"] <= 9


def test_a_war_shows_its_two_sides_and_a_monument_its_face_down_tiles():
    game = rulewright.load("tigris-euphrates")

    def zones_with(state, word):
        return [zone for zone in state.view(None).zones if any(word in each.name for each in zone.pieces)]

    def is_at_war_by_a_monument(state):
        return state.decision.rule in ("add_support", "unite_kingdoms") and all(
            zones_with(state, each) for each in ("Monument", "Unification")
        )

    def moments():
        for seed in range(3, 30):
            state, choose = game.start(seed), bot("greedy", engine="python")
            while not state.outcome:
                yield state
                state.apply(choose(state))

    state = next(filter(is_at_war_by_a_monument, moments()))
    assert {zone.pieces[0].captions for zone in zones_with(state, "Monument")} == {("face down",)}
    sides = {}
    for zone in state.view(None).zones:
        sides.setdefault(zone.captions, set()).update(
            each.name for each in zone.pieces if each.fields.get("controller")
        )
    assert sides["one side of the war",] & sides["the other side of the war",]
