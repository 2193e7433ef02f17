"""The language server, through a real client."""

import json
import re
import shutil
from pathlib import Path

import pytest
from lsp_client import Editor
from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.uris import to_fs_path
from rulewright.dsl.library import BUNDLED
from rulewright.dsl.syntax.tables import GRAMMAR
from rulewright.validator.lint import lint
from rulewright.validator.targets import expand

RULES = """
language 1
game "Den" for 1 player
board from "map.yaml"
term Ghoul, formerly "Old Fatty"
enum Tint: red, blue
enum Level: blue, yellow
record Blow
  damage: number
kind Monster from "monsters.yaml"
  # What one bite takes.
  damage: number = 1
  tint: Tint = red
  level: Level = blue
  claw: optional Blow
setting lair: Zone = hall
track bites: number
value menace(zone: Zone) = sum((Monster in zone).damage)
phase Play
  # A Fatty is slow, and Fatties never run.
  arrival: put a Fatty in hall
  for each beast in Monster where damage > 0
    say "🧟 Zoë sees a Fatty: {beast.damage}, {beast.claw.damage}, {count(Fatty)}"
    add menace(beast.zone) to bites
  if any Monster has (tint is blue or level is blue)
    win
  lose
expect Fatty holds 2 Fatties
"""
MONSTERS = """
source: original
rows:
  Fatty: {copies: 2, damage: 2, tint: blue, level: blue, claw: {damage: 3}}
  Ghoul: {at: den, claw: {damage: 1}}
"""
MAP = """
source: original
map: |
  +------+-----+
  | hall   den |
  +--D---+     +
  | yard   den |
  +------+-----+
legend: {D: {}}
edges:
  - hall - yard: {}
"""
MISSION = """
title: Night
description: Two Fatties wait.
source: original
lair: den
Monster:
  Fatty: {damage: 3}
"""


@pytest.fixture(scope="module")
def running():
    editor = Editor()
    yield editor
    editor.close()


@pytest.fixture
def editor(running):
    yield running
    for path in list(running.texts):
        closed = types.DidCloseTextDocumentParams(types.TextDocumentIdentifier(path.as_uri()))
        running.client.text_document_did_close(closed)
    running.texts.clear()
    assert running.errors == []


@pytest.fixture
def den(write, editor):
    for name, text in {"monsters.yaml": MONSTERS, "map.yaml": MAP, "missions/night.yaml": MISSION}.items():
        write(f"my dén/{name}", text)
    write("my dén/scenarios/a.rules", 'scenario "one comes"\n  given Fatty in den\n  then any Fatty\n')
    write("my dén/variants/more.rules", 'variant "More" of "my dén"\nreplace Play.arrival\n  put 2 Fatty in den\n')
    editor.type(path := write("my dén/game.rules", RULES))
    return path


def change(editor, path, old, new):
    assert old in editor.text(path)
    editor.type(path, editor.text(path).replace(old, new, 1))


@pytest.mark.parametrize("saved", [str, lambda text: text.replace("\n", "\r\n").replace("ë", "e\u0308")])
def test_a_mistake_is_marked_as_it_is_typed_and_a_quick_fix_mends_it(editor, den, saved):
    clean = saved(editor.text(den))
    editor.type(den, clean.replace("{beast.damage}", "{beast.damge}"))
    [found] = editor.diagnostics(den)
    assert (found.code, editor.quoted(den, found.range)) == ("unknown-name", "damge")
    document = types.TextDocumentIdentifier(den.as_uri())
    fix, *_ = editor.ask(
        "text_document_code_action", types.CodeActionParams(document, found.range, types.CodeActionContext([found]))
    )
    assert editor.apply(fix.edit) == {den: clean}
    editor.type(den, clean)
    assert [each for each in editor.diagnostics(den) if each.severity == types.DiagnosticSeverity.Error] == []


def test_an_unsaved_table_breaks_the_rules_and_a_pause_brings_all_of_lint(editor, den):
    monsters = den.with_name("monsters.yaml")
    change(editor, monsters, "copies: 2", "copies: 3")
    [found] = editor.diagnostics(den, lambda found: any(each.code == "stated-count" for each in found))[-1:]
    assert found.range.start.line == RULES.count("\n") - 2
    change(editor, monsters, "Fatty:", "Brute:")
    assert editor.diagnostics(den, lambda found: any("`Fatty`" in each.message for each in found))


def test_a_wrong_map_is_marked_at_its_row_and_column(editor, den):
    change(editor, board := den.with_name("map.yaml"), "| yard   den |", "| yard X den |")
    [found] = editor.diagnostics(board)
    assert (found.range.start, editor.quoted(board, found.range)) == (types.Position(5, 9), "X")


def test_yaml_that_is_not_ours_is_left_alone(editor, den, write):
    editor.type(other := write("my dén/compose.yaml", "services: [unclosed\n"))
    assert editor.diagnostics(other) == []


def offered(editor, path, old, marked):
    change(editor, path, old, marked.replace("|", ""))
    return [
        each.label for each in editor.ask("text_document_completion", types.CompletionParams(**editor.at(path, marked)))
    ]


@pytest.mark.parametrize(
    ("file", "old", "marked", "wanted", "unwanted"),
    [
        ("game.rules", "add menace(beast.zone) to bites", "add beast.|", "damage tint zone", "bites menace"),
        ("game.rules", "add menace(beast.zone) to bites", "add beast.zone.m|", "menace row", "damage"),
        ("game.rules", "add menace(beast.zone) to bites", "add count(|", "beast bites Fatty sum", "phase"),
        ("game.rules", "add menace(beast.zone) to bites", "add 2 |", "to mod", "bites"),
        ("game.rules", "{beast.damage}", "{beast.claw.|}", "damage", "tint"),
        ("game.rules", "track bites: number", "tra|", "track phase", "Fatty let"),
        ("variants/more.rules", "Play.arrival", "Play.|", "arrival", "damage"),
        ("monsters.yaml", "at: den, claw: {damage: 1}}", "at: den, tint: |", "red blue", "yellow"),
        ("monsters.yaml", "at: den, claw: {damage: 1}}", "at: den, le|}", "level damage copies", "bites"),
        ("missions/night.yaml", "lair: den", "lair: |", "hall den yard", "Fatty"),
        ("missions/night.yaml", "lair: den", "la|", "lair Monster board", "bites"),
    ],
)
def test_completion_on_a_half_written_line(editor, den, file, old, marked, wanted, unwanted):
    labels = set(offered(editor, den.parent / file, old, marked))
    assert set(wanted.split()) <= labels and not labels & set(unwanted.split())


@pytest.mark.parametrize(
    ("marked", "file", "line", "words"),
    [
        ("{beast.dam|age}", "game.rules", "  damage: number = 1", "What one bite takes."),
        ("claw.dam|age}", "game.rules", "  damage: number", "of a Blow"),
        ("{count(Fa|tty)}", "monsters.yaml", "  Fatty: {copies: 2", "a Monster, 2 copies"),
        ("menace(be|ast.zone)", "game.rules", "  for each beast", "beast: Monster"),
        ("add men|ace", "game.rules", "value menace", "number"),
        ("Fatty in ha|ll", "map.yaml", "  | hall", "a Zone"),
        ("level is bl|ue", "game.rules", "enum Level", "a Level"),
    ],
)
def test_hover_and_definition_in_a_file_with_a_broken_line(editor, den, marked, file, line, words):
    change(editor, den, "  lose\n", "  lose\n  let half = (\n")
    place = editor.ask("text_document_definition", types.DefinitionParams(**editor.at(den, marked)))
    path = Path(to_fs_path(place.uri))
    assert path.name == file and editor.text(path).split("\n")[place.range.start.line].startswith(line)
    assert words in editor.ask("text_document_hover", types.HoverParams(**editor.at(den, marked))).contents.value


def test_a_built_in_function_explains_itself(editor, den):
    hover = editor.ask("text_document_hover", types.HoverParams(**editor.at(den, "= su|m(")))
    assert "sum(numbers)" in hover.contents.value


def test_references_cross_rules_data_missions_variants_and_scenarios(editor, den):
    params = types.ReferenceParams(types.ReferenceContext(True), **editor.at(den, "put a Fat|ty"))
    files = sorted(Path(to_fs_path(each.uri)).name for each in editor.ask("text_document_references", params))
    assert files == ["a.rules"] * 2 + ["game.rules"] * 3 + ["monsters.yaml", "more.rules", "night.yaml"]


def renamed(editor, path, marked, name):
    edit = editor.ask("text_document_rename", types.RenameParams(new_name=name, **editor.at(path, marked)))
    return {each.name: text for each, text in editor.apply(edit).items()}


def test_a_row_is_renamed_in_rules_data_and_prose(editor, den):
    texts = renamed(editor, den, "put a Fat|ty", "Ogre King")
    expected = RULES[1:].replace("A Fatty is slow, and Fatties", "An Ogre King is slow, and Ogre Kings")
    expected = expected.replace("sees a Fatty", "sees an Ogre King").replace("put a Fatty", "put an OgreKing")
    expected = expected.replace("(Fatty)", "(OgreKing)").replace("Fatty holds 2 Fatties", "OgreKing holds 2 OgreKings")
    assert texts["game.rules"] == expected
    assert texts["night.yaml"] == MISSION[1:].replace("Fatties", "Ogre Kings").replace("Fatty", "Ogre King")
    assert set(texts) == {"game.rules", "monsters.yaml", "night.yaml", "a.rules", "more.rules"}


def test_only_one_of_two_things_with_the_same_name_is_renamed(editor, den):
    texts = renamed(editor, den, "{beast.dam|age}", "bite")
    assert "{copies: 2, bite: 2, tint: blue, level: blue, claw: {damage: 3}}" in texts["monsters.yaml"]
    assert "{beast.bite}, {beast.claw.damage}" in texts["game.rules"] and "where bite > 0" in texts["game.rules"]
    assert "Fatty: {bite: 3}" in texts["night.yaml"]
    texts = renamed(editor, den, "tint is bl|ue", "teal")
    assert "tint: teal, level: blue" in texts["monsters.yaml"] and "teal or level is blue" in texts["game.rules"]


def test_a_rename_reaches_the_line_that_gives_a_field_another_name(editor, write):
    rules = (
        'language 1\ngame "G" for 1 player\nkind Imp\n  grit: number = 1\nterm grit, also "Health"\nphase Play\n  win\n'
    )
    editor.type(path := write("g/game.rules", rules))
    assert renamed(editor, path, "  gr|it", "pluck") == {"game.rules": rules.replace("grit", "pluck")}


def test_a_map_stays_in_line_when_a_zone_gets_a_longer_name(editor, den):
    board = renamed(editor, den, "Fatty in ha|ll", "great hall")["map.yaml"]
    drawing = ["+------------+-----+", "| great hall   den |", "+--D---------+     +", "| yard         den |"]
    assert [line.strip() for line in board.split("\n")[2:6]] == drawing and "- great hall - yard" in board


@pytest.mark.parametrize(
    ("marked", "name", "words"),
    [
        ("put a Fat|ty", "Ghoul", "already names something"),
        ("to bit|es", "if", "cannot be a name"),
        ("to bit|es", "two words", "cannot be a name"),
        ("zone: Zo|ne)", "Room", "part of the language"),
    ],
)
def test_a_rename_that_would_do_harm_is_refused(editor, den, marked, name, words):
    with pytest.raises(JsonRpcException, match=words):
        renamed(editor, den, marked, name)


def test_a_fans_mission_cannot_rename_the_game_that_it_is_for(editor, write):
    editor.type(path := write("m.yaml", (BUNDLED / "zombicide-2e/missions/last-bus.yaml").read_text()))
    with pytest.raises(JsonRpcException, match="comes with Rulewright"):
        renamed(editor, path, "[Wal|ker]", "Shambler")
    assert set(renamed(editor, path, "start: ca|mp", "base")) == {"m.yaml"}


def test_a_zombie_is_renamed_throughout_a_real_game(editor, tmp_path):
    for name in ("zombicide-core", "zombicide-black-plague"):
        shutil.copytree(BUNDLED / name, tmp_path / name, ignore=shutil.ignore_patterns("*.record"))
    game = tmp_path / "zombicide-black-plague"
    editor.type(path := game / "data/zombies.yaml")
    edit = editor.ask("text_document_rename", types.RenameParams(new_name="Dasher", **editor.at(path, "Run|ner:")))
    for each, text in editor.apply(edit).items():
        each.write_text(text, encoding="utf-8")
    assert [each.render() for each in lint([game / "game.rules"])] == []
    assert len(edit.changes) > 5 and len(expand(str(game))) > 2


def test_formatting(editor, den):
    editor.type(den, "value  a=1")
    options = types.FormattingOptions(4, True)
    params = types.DocumentFormattingParams(types.TextDocumentIdentifier(den.as_uri()), options)
    assert editor.apply(types.WorkspaceEdit({den.as_uri(): editor.ask("text_document_formatting", params)})) == {
        den: "value a = 1\n"
    }


def test_the_extension_is_whole_and_colours_every_keyword(run, tmp_path):
    assert run("lsp", "--vscode", "x").returncode == 0 and run("lsp", "--vscode", "x").returncode == 2
    manifest = (tmp_path / "x/package.json").read_text()
    assert all((tmp_path / "x" / each).is_file() for each in re.findall(r'"\./(.*?)"', manifest))
    patterns = json.loads((tmp_path / "x/rules.tmLanguage.json").read_text(encoding="utf-8"))["patterns"]
    coloured = set(re.findall(r"[a-z]+", " ".join(each.get("match", "") for each in patterns)))
    keywords = set(re.findall(r'"([a-z]+)"', re.sub(r"//.*", "", GRAMMAR.read_text(encoding="utf-8"))))
    assert len(keywords) > 100 and keywords - coloured == set()
