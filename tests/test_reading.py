"""Files as people save them, files past the limits, and files that try to reach outside."""

import random
import re
import runpy
import shutil
from pathlib import Path

import pytest
import rulewright
from conformance import play_out
from rulewright.dsl.library import BUNDLED
from rulewright.validator.lint import lint

PLAY = "phase Play\n  tie\n"


def codes(load, *arguments):
    with pytest.raises(rulewright.RulesetError) as caught:
        load(*arguments)
    return [each.code for each in caught.value.diagnostics]


def curly(text):
    return re.sub(r'"([^"\n]*)"', r"“\1”", text)


SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "windows-1252 with curly quotes": lambda text: curly(text).encode("cp1252"),
    "tabs": lambda text: re.sub("(?m)^(  )+", lambda found: "\t" * (len(found[0]) // 2), text).encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_a_game_plays_the_same_however_its_files_were_saved(tmp_path, save):
    folder = shutil.copytree(BUNDLED / "zombie-kidz", tmp_path / "my games" / "kidz")
    for path in [folder / "game.rules", *folder.glob("data/*")]:
        path.write_bytes(save(path.read_text(encoding="utf-8")))
    logs = [play_out(rulewright.load(each).start(4), random.Random(4)).log() for each in (folder, "zombie-kidz")]
    assert logs[0] == logs[1]
    assert {each.code for each in lint([folder / "game.rules"])} == ({"not-unicode"} if save("é") == b"\xe9" else set())


def test_a_scalar_is_typed_by_its_field(game_of, write):
    write(
        "game/rows.yaml",
        'source: original\nrows:\n  no: {word: no, ratio: 1:3, size: 010, big: "7"}\n'
        "  Żółw: {word: null, ratio: ~x, size: 1, big: 2}",
    )
    state = game_of("""
        kind Row from "rows.yaml"
          word: text = "?"
          ratio: text
          size: number
          big: number
        phase Play
          for each row in all Row
            say "{row} {row.word} {row.ratio} {row.size + row.big}"
          say "{Żółw.size}"
          tie
    """).start(1)
    assert state.log() == ["No no 1:3 17", "Żółw ? ~x 3", "1"]


BOMB = "source: original\na: &a [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{name}: &{name} [{', '.join(['*' + previous] * 10)}]\n"
    for previous, name in zip("abcdefgh", "bcdefghi", strict=True)
)
PAST_A_LIMIT = {
    "alias expansion": ('data from "d.yaml"\n', BOMB),
    "yaml nesting": ('data from "d.yaml"\n', "a: " + "[" * 100 + "]" * 100),
    "file size": ('data from "d.yaml"\n', "#" * 1_000_001),
    "copies": ("kind Coin, 999999999999 copies\n", ""),
    "number": (f"value big = {'9' * 5000}\n", ""),
    "board": ('board from "d.yaml"\n', "grid: 99999x99999"),
    "brackets": (f"value deep = {'(' * 3000}1{')' * 3000}\n", ""),
    "long sum": (f"value long = {'1 + ' * 2000}1\n", ""),
    "line": (f"value long = [{'1, ' * 5000}1]\n", ""),
    "blocks": ("to deep\n" + "".join(f"{' ' * depth}if true\n" for depth in range(1, 40)) + " " * 40 + "stop\n", ""),
    "chain of values": ("".join(f"value v{at} = v{at + 1}\n" for at in range(2000)) + "value v2000 = 1\n", ""),
    "decisions": ("at most 99999999999 decisions\n", ""),
}


@pytest.mark.parametrize(("rules", "data"), PAST_A_LIMIT.values(), ids=PAST_A_LIMIT)
def test_input_past_a_limit_is_refused(game_of, write, rules, data):
    write("game/d.yaml", data)
    assert codes(game_of, rules + PLAY) == ["too-large"]


def test_a_file_that_is_not_rules_is_given_up_on(game_of):
    found = codes(game_of, "Once upon a time\n" * 50_000)
    assert found == ["syntax"] * 100 + ["too-large"]


def test_replacements_cannot_multiply_a_step(game_of):
    doubling = "replace Play.end\n  original\n  original\n"
    assert set(codes(game_of, "phase Play\n  end: tie\n" + doubling * 60)) == {"extension"}


def test_more_nested_loops_than_python_allows_still_play(game_of):
    loops = "".join(f"any x{at} in 1..n where " for at in range(22))
    game = game_of(f"track n: number = 1\nphase Play\n  if {loops} x0 + x21 is 2\n    Player1 wins\n  tie")
    assert game.start(1).outcome.winners == (0,)


def test_files_cannot_include_each_other(game_of, write):
    write("game/other.rules", 'include "game.rules"')
    assert codes(game_of, 'include "other.rules"\n' + PLAY) == ["include-cycle"]


def test_an_include_stays_inside_the_project(write, tmp_path):
    outside = write("private.rules", "value secret = 1")
    write("project/rulewright.toml", "")
    (tmp_path / "project" / "link.rules").symlink_to(outside)
    for written in ("../private.rules", outside.as_posix(), "link.rules"):
        game = write("project/game.rules", f'language 1\ngame "G" for 1 player\ninclude "{written}"\n{PLAY}')
        assert codes(rulewright.load, game) == ["outside-project"]


def test_yaml_tags_build_no_objects(game_of, write, tmp_path):
    write("game/d.yaml", f"source: original\nword: !!python/object/apply:os.mkdir ['{tmp_path}/made']")
    assert codes(game_of, f'setting word: text\ndata from "d.yaml"\n{PLAY}') == ["data-type"]
    assert not (tmp_path / "made").exists()


def test_no_name_or_text_reaches_generated_code(game_of, monkeypatch):
    from rulewright.interpreter.python import engine

    sources = []
    monkeypatch.setattr(
        engine, "compile", lambda text, *rest: sources.append(text) or compile(text, *rest), raising=False
    )
    state = game_of("""
        kind Zqkind: "zq'); import os #"
          zqtext: text = "zq\\"\\" + str(1)"
        track zqtrack: optional Zqkind
        value zqvalue(zqparameter: Zqkind) = zqparameter.zqtext
        action Zqaction(zqchoice: all Zqkind)
          require zqtrack is none else "zq reason"
          let zqlocal = zqvalue(zqchoice)
          say "zq {zqlocal}"
          tie because "zq end"
        phase Play
          Player1 takes an action
    """).start(1)
    assert state.why("Zqaction") is None
    state.apply(state.options()[0])
    assert state.log() == ['Zq zq"" + str(1)']
    assert len(sources) == 3 and "zq" not in "".join(sources).lower()


@pytest.mark.parametrize("seed", range(4))
def test_damaged_rules_data_and_maps_never_give_a_traceback(tmp_path, seed):
    fuzz = runpy.run_path(str(Path(__file__).parent.parent / "benchmarks/fuzz.py"))
    targets, generator = fuzz["targets_in"](tmp_path)[0], random.Random(seed)
    outcomes = [fuzz["try_case"](target, generator) for target in targets]
    assert True in outcomes and False in outcomes


@pytest.mark.parametrize("line", ["board from", "data from", "include", "extends", "default mission", "kind Card from"])
def test_a_null_character_in_a_path_is_named(write, line):
    game = write("game.rules", f'language 1\ngame "T" for 1 player\n{line} "\0data/x.yaml"\nphase Play\n  win\n')
    assert [(each.span.line, "U+0000" in each.message) for each in lint([game])][:1] == [(3, True)]
