"""The IR, the cache of compiled games, and one game in many threads."""

import pickle
import random
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor

import conformance
import platformdirs
import pytest
import rulewright
from generated import oracles
from rulewright.dsl.library import choices
from rulewright.dsl.loading import load_ruleset, select
from rulewright.dsl.model.types import NUMBER
from rulewright.interpreter import caching
from rulewright.interpreter.compiler import compile_game
from rulewright.interpreter.ir import building, nodes
from rulewright.interpreter.ir.image import Settings
from rulewright.interpreter.ir.printing import printed
from rulewright.interpreter.ir.verifying import Malformed, verify

RULES = 'include "parts.rules"\nphase Play\n  say "{word}"\n  win'


@pytest.mark.parametrize("name", choices("game", None))
def test_a_bundled_game_plays_alike_with_the_passes_on_and_off(name):
    ruleset, generator = load_ruleset(select(name)), random.Random(3)
    plain, quick = rulewright.Game(ruleset, optimise=False).start(3), oracles.optimised(ruleset).start(3)
    while quick.outcome is None and quick.decisions < 200:
        assert plain.options() == quick.options()
        quick.apply(option := str(generator.choice(quick.options())))
        plain.apply(option)
    oracles.assert_alike(plain, quick, [0, None])


def test_the_ir_can_be_read(game_of):
    text = printed(game_of("track gold: number\nphase Play\n  set gold to 7\n  win").engine.image)
    assert "function Play#" in text and "(store gold 7 0)" in text


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        (building.get(nodes.Var("stray", NUMBER)), "`stray` is out of reach"),
        (building.when(building.number(1), building.NOOP), "A condition needs a flag"),
        (nodes.Leave(NUMBER, nodes.Label()), "left from outside"),
    ],
)
def test_malformed_ir_is_refused(game_of, body, complaint):
    image = compile_game(game_of("phase Play\n  win").ruleset, Settings())
    image.functions[0].body = body
    with pytest.raises(Malformed, match=complaint):
        verify(image)


@pytest.fixture
def cached(monkeypatch, tmp_path, game_of, write):
    """Loads one game, and gives its first line and how often it has been compiled."""
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    compiled = []
    monkeypatch.setattr(caching, "compile_game", lambda *given: compiled.append(1) or compile_game(*given))
    write("game/parts.rules", 'value word = "One"')
    return lambda **options: (game_of(RULES, **options).start(1).log(0)[0], len(compiled))


def test_a_game_is_compiled_once_for_each_state_of_its_files(cached, write):
    assert [cached(), cached(), cached(players=2)] == [("One", 1), ("One", 1), ("One", 2)]
    write("game/parts.rules", 'value word = "Two"')
    assert [cached(), cached()] == [("Two", 3), ("Two", 3)]


def test_a_file_that_has_gone_is_missed_although_its_game_is_cached(cached, tmp_path):
    cached()
    (tmp_path / "game/parts.rules").unlink()
    with pytest.raises(rulewright.RulesetError, match="cannot find"):
        cached()


class Planted:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return open, (str(self.path), "w")


@pytest.mark.parametrize("damage", ["empty", "cut", "flipped", "planted"])
def test_a_damaged_entry_is_made_again_in_silence(cached, tmp_path, capsys, damage):
    cached()
    [entry] = (tmp_path / "cache/images").iterdir()
    whole = entry.read_bytes()
    planted = zlib.compress(pickle.dumps(Planted(tmp_path / "ran")))
    flipped = whole[:900] + bytes([whole[900] ^ 1]) + whole[901:]
    entry.write_bytes({"empty": b"", "cut": whole[:-9], "flipped": flipped, "planted": planted}[damage])
    assert [cached(), cached()] == [("One", 2), ("One", 2)]
    assert capsys.readouterr() == ("", "") and not (tmp_path / "ran").exists()


def test_a_cache_that_cannot_be_written_is_done_without(cached, tmp_path):
    (tmp_path / "cache").write_text("not a folder")
    assert [cached(), cached()] == [("One", 1), ("One", 2)]


@pytest.mark.parametrize("name", ["tigris-euphrates", "dungeon-rummy"])
def test_four_threads_play_one_game_as_each_would_alone(name):
    def play(game, seed):
        state = conformance.play_out(game.start(seed), random.Random(seed))
        return state.record(), state.view(0)

    shared, alone, interval = rulewright.load(name), rulewright.load(name), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            together = list(pool.map(play, [shared] * 8, range(8)))
    finally:
        sys.setswitchinterval(interval)
    assert together == [play(alone, seed) for seed in range(8)]
