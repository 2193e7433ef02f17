"""The native engine, held to the Python one."""

import json
import os
import signal
import subprocess
import sys

import pytest
import rulewright
from generated import engines, writing
from generated.running import hold
from rulewright.analysis.choosing import Chooser
from rulewright.dsl.library import choices
from rulewright.interpreter.native import linking, programs
from rulewright.interpreter.native.code import Untranslatable
from rulewright.interpreter.runtime.subset import long_running, tidy

ENGINES = ("native", "python")
TURNS = (
    "track n: number\nphase Play\n  for each round in 1..6\n    first(Player) takes an action\n  rank by highest n\n"
)


@pytest.mark.parametrize("name", choices("game", None))
def test_a_bundled_game_ends_alike(name):
    game = rulewright.load(name)
    assert engines.check_games(game, [("greedy",) * game.players, ("random",) * game.players], range(2)) > 5


def test_generated_rulesets_end_alike():
    assert sum(hold(engines.check_engines, writing.RULESETS, 10)) > 500


@pytest.mark.parametrize("name", ["hanabi", "pili-pili", "tigris-euphrates", "connect-four", "kalah"])
def test_a_search_from_a_state_that_python_played_to_chooses_alike(name):
    state, compared = rulewright.load(name).start(5), 0
    choose = Chooser(state.game.strategy, [8]).think
    program = programs.program_for(state.engine, choose)
    while state.outcome is None and compared < 6:
        if state.decisions % 3 == 0 and len(state.moves) > 1:
            assert program.run(state, 8, 0, compared) == choose(state, 8, 0, compared)
            compared += 1
        state.apply(rulewright.bot("random")(state))
    assert compared >= 3


def test_what_the_generated_rulesets_leave_out(game_of, write):
    write("game/board.yaml", "source: original\ngrid: 21x20\n")
    game = game_of(
        """
        board from "board.yaml"
        kind Card: Ace, Two, Three
        extend kind Player
          track score: number
          pile hand of Card, seen by owner
        track word: text = "pear"
        track prices: map of text to number
        value depth(n: number): number = if n <= 0 then 0 else 1 + depth(n - 1)
        value shape = if word is "pear" then "XX/.X" else "X.X"
        rule doubling
          multiply worth by -3 when word is "fig"
        value worth(zone: Zone): number = zone.row - 7
        phase Play
          put all Card in first(Player).hand
          for each player in Player
            player chooses a picked from ["pear", "fig", "apple"]
            set word to picked
            player chooses a start from Zone
            player chooses a heading from Direction
            add count(ray(start, heading)) + count(shapes(start, shape)) + depth(start.column) to player.score
            add worth(start) / 4 + worth(start) mod 5 + worth(start) / -3 rounded up to player.score
            set prices[word] to player.score
          rank by highest score because "{word}"
        measure fruit = sum(prices[it] otherwise 0 for each it in ["fig", "pear"])
        """,
        players=3,
    )
    assert engines.check_games(game, [("random",) * 3], range(40)) == 40 * 9


@pytest.mark.parametrize("stones", [3, 58, 59])
def test_pieces_in_the_open_are_moved_and_counted_alike(game_of, write, stones):
    """With 58 stones the pieces just fit a word, and with 59 they do not."""
    write("game/board.yaml", "source: original\ngrid: 3x3\n")
    game = game_of(
        f"""
        board from "board.yaml"
        kind Stone, {stones} copies
        kind Cart, 4 copies
        pile tray of Stone
        track seen: list of list of Piece
        track there: optional Zone
        extend kind Player
          track score: number
        value between(one: Zone, other: Zone) = count(Zone where column > one.column and row < other.row)
        phase Setup
          put all Stone in tray
          put all Cart in a1
        phase Play
          for each round in 1..12
            for each player in Player
              player takes an action
              add count(Piece in there) + count(Stone in Zone) * count(Cart in b2) to player.score
              if any [a1, b2, c3] where no Piece in it
                add 1 to player.score
          set seen to (Piece in it for each it in Zone)
          rank by highest score
        action Pour(zone: Zone)
          draw 20 from tray into zone
          set there to zone
        action Scatter(start: Zone, end: Zone)
          for each piece in Piece in start
            put piece in (if between(start, end) mod 2 is 0 then end else b2)
        action Load(cart: Cart, zone: Zone)
          put (Stone in zone) on cart
        action Unload(cart: Cart, zone: Zone)
          put (Stone in cart) in zone
        action Tidy(zone: Zone)
          put (Stone in zone) under tray
        action Sell(zone: Zone)
          remove take(1, Piece in zone)
          put take(1, spare Stone) in zone
        action Exchange(cart: Cart, stone: Stone where zone is not none and place is zone)
          swap cart with stone
        """,
        players=2,
    )
    assert bool(game.engine.layout.masked) == (stones < 59)
    assert engines.check_games(game, [("random",) * 2, ("random",) * 2, ("mcts:3", "greedy")], range(9)) == 9 * 24


@pytest.mark.parametrize("length", [0, 1, 15, 16, 17])
def test_items_are_taken_out_of_a_list_of_any_length(game_of, length):
    game = game_of(
        f"""
        track numbers: list of number
        track words: list of text
        track unwanted: list of number
        track n: number
        phase Play
          for each nth in 1..{length}
            add sum(roll(1)) - 2 to numbers
            add (if sum(roll(1)) > 3 then "fig" else "pear") to words
          repeat 3 times
            first(Player) chooses an amount from -1..4
            add amount to unwanted
          subtract unwanted from numbers
          subtract ["fig", "fig"] from words
          rank by highest n
        """
    )
    assert engines.check_games(game, [("random",) * game.players], range(30)) == 30 * 3


@pytest.mark.parametrize(
    "board", ["grid: 7x19", "hexes: 8x8", "grid: 16x16", "grid: 5x14\nedges: [a1 -> c2, e9 -> e7]", "grid: 70x2"]
)
def test_many_zones_are_tested_and_flooded_at_once(game_of, write, board):
    write("game/board.yaml", f"source: original\n{board}\n")
    game = game_of(
        """
        board from "board.yaml"
        extend kind Zone
          track stone: optional Player
          track height: number
          track wet: flag
        extend kind Player
          track seen: list of Zone
          track score: number
        phase Play
          for each zone in Zone
            set zone.height to roll_die(3) - 1
            set zone.wet to roll_die(3) is 1
          for each round in 1..12
            for each player in Player
              player takes an action
          rank by highest score
        action Place(cell: Zone where stone is none and (wet or height is not 1))
          set cell.stone to me
          set me.seen to me.seen + (group(cell) through (height is not 0 and stone is not me.opponent) zones)
          add count(group(cell) through (not wet or me.score mod 2 is 0) zones) to me.score
          for each zone in Zone where height is me.score mod 3 and not wet
            add zone.row to me.score
        value opponent(me: Player) = first(Player except me) otherwise me
        """,
        players=2,
    )
    assert engines.check_games(game, [("random",) * 2], range(6)) == 6 * 24


def test_kept_results_are_told_apart_by_lists_and_numbers_of_any_size(game_of):
    game = game_of(
        """
        kind Card, 9 copies
        kind Gem is a Card, 3 copies
        track n: number
        track results: list of number
        value weight(card: Card): number = position(card, all Card) otherwise 0
        value fixed(left: list of Card, right: list of Card, step: optional number): number = (
          sum(a.weight * (2 + sum(a.weight + 3 * b.weight for each b in right)) for each a in left)
          + 7 * count(right) + (step otherwise 5000)
        )
        value live(cards: list of Card, step: optional number): number = (
          sum(count(cards where weight > a.weight + n) * a.weight for each a in cards) + (step otherwise 5000)
        )
        value looked = sum(sum(live(take(at, shuffled_cards), it) * at for each it in steps) for each at in 0..12)
        action Note(length: 0..12, seen: [looked])
          let cards = take(length, shuffled_cards)
          add seen to results
          for each step in steps
            add fixed(take(1, cards), drop(1, cards), step) + fixed(cards, [], none) to results
            add fixed([], take(length, all Gem), step) + fixed([], take(length, all Card), step) to results
          for each card in all Card
            add fixed([card] + take(length, all Card), [], 1) to results
          for each step in steps
            add paired([], 1, step) + 3 * paired([], 2, step) to results
          add 1 to n
        value paired(cards: list of Card, a: number, b: number) = 2 * a + b + sum(fixed([c], [], 0) for each c in cards)
        value steps = [-4197, -102, -101, -100, 0, 3994, 3995, 3996, 4096]
        track shuffled_cards: list of Card
        phase Play
          repeat 6 times
            set shuffled_cards to shuffled(all Card)
            first(Player) takes an action
          rank by highest n
        """
    )
    assert engines.check_games(game, [("random",) * game.players], range(40)) == 40 * 6


def test_a_costly_part_that_needs_no_state_is_kept_for_each_thing_apart(game_of, write):
    write("game/board.yaml", "source: original\ngrid: 12x1\n")
    game = game_of(
        """
        use tracks
        board from "board.yaml"
        track pawn: Zone = a1
        value ring(player: Player): list of Zone = if player is Player1 then Zone else reversed(Zone)
        phase Play
          for each player in Player + [Player1] + Player
            repeat count(Zone where column <= pawn.column) times
              set pawn to zone_around(ring(player), pawn, 1)
            player may "rest"
              say "z"
          win because "{pawn}"
        """,
        players=2,
    )
    # From column 1: 1 forward, 2 back to 12, 12 forward twice, and 12 back.
    state = game.start(0)
    while state.outcome is None:
        state.apply("no")
    assert state.outcome.reason == "l1"
    assert engines.check_games(game, [("random",) * 2], range(3)) == 3 * 5


def test_more_is_remembered_in_one_look_than_there_are_cells_for(game_of):
    game = game_of(
        """
        track n: number
        value spread(seed: number): number = (
          count(1..2 where (seed + it * n) mod 3 is 0 or (seed - it * n) mod 5 is 0 or (seed * it + n) mod 7 is 0)
          + sum(seed * it mod 11 + (seed + n) * it mod 13 + (seed - n) * it mod 17 for each it in 1..2)
        )
        action Walk(found: [sum(spread(it) * spread(1500 - it) for each it in 1..1500)])
          add found mod 100 to n
        phase Play
          repeat 3 times
            first(Player) takes an action
          rank by highest n
        """
    )
    assert engines.check_games(game, [("random",) * game.players], range(3)) == 3 * 3


@pytest.mark.parametrize("length", [15, 17, 48, 49, 97])
def test_routes_are_told_apart_by_every_zone_that_is_passable(game_of, write, length):
    write("game/board.yaml", f"source: original\ngrid: 1x{length}\n")
    game = game_of(
        """
        board from "board.yaml"
        track results: list of number
        track n: number
        phase Play
          first(Player) chooses a wall from Zone
          for each zone in Zone
            add distance(first(Zone), wall) through (it is not zone) zones otherwise -1 to results
          rank by highest n
        """
    )
    assert engines.check_games(game, [("random",) * game.players], range(8)) == 8


def test_kept_results_outlast_full_shelves(game_of):
    game = game_of(
        f"""{TURNS}value long(start: number) = (it * 2 for each it in start..start + 15000)
action Go
  let start = sum(roll(2)) * 100 + n mod 1000
  let held = long(start)
  add held[3] + long(start + 1)[2] + long(start)[9000] to n
"""
    )
    # Each game keeps over a megabyte, so the shelves are emptied more than once.
    assert engines.check_games(game, [("random",)], range(80)) == 80 * 6


@pytest.mark.parametrize("format", ["text", "json", "csv"])
def test_simulate_prints_the_same(run, tmp_path, format):
    arguments = ["simulate", "zombie-kidz", "--seats", "mcts:4,greedy", "--compare", "seven-zombies", "--games", 6]
    printed = [
        run(*arguments, "--format", format, "--jobs", 1, "--report", f"{each}.html", "--engine", each)
        for each in ENGINES
    ]
    assert printed[0].stdout == printed[1].stdout != "" and printed[0].stderr == ""
    assert (tmp_path / "native.html").read_bytes() == (tmp_path / "python.html").read_bytes()


def test_the_record_and_the_count_of_sequences_are_the_same(run, tmp_path):
    for each in ENGINES:
        run("simulate", "tic-tac-toe", "--bot", "mcts:60", "--seed", 4, "--save", each, "--engine", each)
        assert run("perft", "connect-four", "--depth", 4, "--engine", each).stdout == "2401\n"
    assert (tmp_path / "native").read_bytes() == (tmp_path / "python").read_bytes()


@pytest.mark.parametrize(
    ("effect", "code"),
    [
        ("add 6 / (sum(roll(3)) - 4) to n", "division"),
        ("set n to (n + 1) * (if sum(roll(1)) > 3 then 4000000 else 1)", "too-large"),
        ("if sum(roll(3)) is 4\n    repeat\n      add count(1..900 + n mod 2) to n", "endless"),
        (
            "add fall(sum(roll(3)) * 7) to n\n"
            "value fall(x: number): number = if x is 0 then n mod 2 else 1 + fall(x - 1)",
            "runaway",
        ),
    ],
    ids=lambda each: each[:9],
)
def test_a_fault_among_sound_games_is_told_and_counted_alike(game_of, effect, code):
    game = game_of(f"{TURNS}action Go\n  {effect}\n")
    native, python = (rulewright.simulate(game, 30, "random", engine=each) for each in ENGINES)
    assert native == python and native["finished"] > 0 and [each["code"] for each in native["faults"]] == [code]


def test_numbers_keep_all_their_64_bits(game_of):
    game = game_of(f"{TURNS}action Go\n  add 1500000000000000000 to n\nmeasure total = n\n")
    assert rulewright.simulate(game, 3, "random")["measures"][0]["max"] == 9_000_000_000_000_000_000


def test_a_script_can_play_many_games(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = rulewright.load("tic-tac-toe")
    printed = run("simulate", "tic-tac-toe", "--games", 50, "--seats", "greedy,random", "--seed", 7, "--format", "json")
    assert json.loads(json.dumps(rulewright.simulate(game, 50, ["greedy", "random"], seed=7))) == json.loads(
        printed.stdout
    )
    # Between random players the first wins 737 games in 1,260.
    assert rulewright.simulate(game, 200_000, "random", jobs=2)["win_rate"][0] == pytest.approx(737 / 1260, abs=0.005)
    for wrong in ({"bots": ["random"]}, {"engine": "c"}, {"games": 0}, {"bots": "clever"}):
        with pytest.raises(rulewright.UsageError):
            rulewright.simulate(game, **wrong)


def command(prelude, *arguments):
    return [sys.executable, "-c", f"import sys\n{prelude}\nfrom rulewright.cli.main import main\nmain()", *arguments]


def test_without_wasmtime_python_plays_and_one_line_says_so(run):
    arguments = ["simulate", "tic-tac-toe", "--games", "20", "--jobs", "2"]
    result = subprocess.run(command("sys.modules['wasmtime'] = None", *arguments), capture_output=True, text=True)
    assert result.stderr == "wasmtime is not installed, so the slower Python engine is playing.\n"
    assert (result.returncode, result.stdout) == (0, run(*arguments).stdout)


def test_ctrl_c_stops_work_that_would_take_years():
    prelude = """
import os
from rulewright.interpreter.native import host
enter = host._Instance._enter
host._Instance._enter = lambda *given: os.write(1, b"inside\\n") and enter(*given)
"""
    process = subprocess.Popen(command(prelude, "perft", "othello", "--depth", "40"), stdout=subprocess.PIPE, text=True)
    try:
        assert process.stdout.readline() == "inside\n"
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
    finally:
        process.kill()


def test_compiled_code_is_kept_in_the_users_cache_and_a_damaged_entry_is_made_again(tmp_path):
    def perft(prelude=""):
        environment = {**os.environ, "XDG_CACHE_HOME": str(tmp_path)}
        words = command(prelude, "perft", "tic-tac-toe", "--depth", "3")
        result = subprocess.run(words, capture_output=True, text=True, env=environment)
        return result.stdout, result.stderr

    no_linking = "from rulewright.interpreter.native import linking\nlinking.link = None"
    assert perft() == perft(no_linking) == ("504\n", "")
    [entry] = (tmp_path / "rulewright/native").iterdir()
    entry.write_bytes(entry.read_bytes()[:-9])
    assert "has a bug in compiling" in perft(no_linking)[1]
    assert perft() == perft(no_linking) == ("504\n", "")


def _through_a_set(items: tuple[int, ...]):
    return list(set(items))


@long_running
def _tidying():
    tidy()


@long_running
def _half_worked_out(items: tuple[int, ...]):
    return items, _tidying()


@pytest.mark.parametrize(("work", "words"), [(_through_a_set, "different orders"), (_half_worked_out, "half worked")])
def test_shared_code_that_the_engines_could_run_differently_is_refused(work, words):
    with pytest.raises(Untranslatable, match=words):
        linking.link(rulewright.load("tic-tac-toe").engine, work)
