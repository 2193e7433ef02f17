"""A table exported from a spreadsheet gives what its YAML would, or a message that names the cause."""

import pytest
import rulewright

RULES = """
    enum Tag: swift, tough
    record Attack
      dice: number
    kind Card from "{}"
      rank: number
      motto: text = "-"
      tags: list of Tag
      attack: optional Attack
      is_rare: flag
    phase Play
      for each card in all Card
        say "{{card}} {{card.rank}} {{card.motto}} {{count(card.tags)}} {{card.attack}} {{card.is_rare}}"
      tie
"""
CLEAN = """\
source: original
name,rank,motto,tags,attack.dice,is_rare
Knight,3,"Hold, fast","swift, tough",2,yes
Fée,1,,swift,,
"""
EXCEL = CLEAN.replace("source: original", "My cards,,,,,\nSource,Original,,,,\n,,,,,").replace("yes", "TRUE")
SEMICOLONS = """\
sep=;
Cards, second draft
source: original
Rank;NAME;Motto;Tags;Attack.dice;Is rare;
3,00;Knight;Hold, fast;swift, tough;2;yes;
;;;;;;
 1 ;Fée;;swift
"""
TABS = """\
source: original
name\trank\tmotto\ttags\tattack.dice\tis_rare
Knight\t3\tHold, fast\t"swift
tough"\t2\tyes
Fée\t1\t\tswift\t\t"""
EXPORTS = {
    "clean.csv": CLEAN.encode(),
    "excel.csv": EXCEL.replace("\n", "\r\n").encode("utf-8-sig"),
    "semicolons.csv": SEMICOLONS.encode("cp1252"),
    "unicode text.tsv": TABS.encode("utf-16"),
}


@pytest.fixture
def load(game_of, write):
    def with_table(name, content):
        write(f"game/{name}", "").write_bytes(content)
        return game_of(RULES.format(name))

    return with_table


@pytest.mark.parametrize("name", EXPORTS)
def test_every_export_gives_the_same_cards(load, name):
    assert load(name, EXPORTS[name]).start(1).log() == ["Knight 3 Hold, fast 2 Attack(2) yes", "Fée 1 - 1 none no"]


@pytest.mark.parametrize(
    ("before", "after", "place", "words"),
    [
        ("Knight,3", "Knight,3.5", (3, 8), "whole number"),
        ("Fée,1,,swift,,", "Fée,1,,swift,,,extra", (4, 16), "under no heading"),
        ("Knight,3", "Knight,3.000", (3, 8), "whole number"),
        ("Fée", "Total", (4, 1), "a row of totals"),
        ("Fée", "Knight", (4, 1), "given twice"),
        ("Fée", "", (4, 1), "has no name"),
        (",swift,,", ",swfit,,", (4, 8), "no Tag called `swfit`"),
        ("motto", "Rank", (2, 11), "Two columns"),
        ("motto", "moto", (2, 11), "has no `moto`"),
        ("name,", "card,", (1, 1), "cannot find the headings"),
        ("Fée", '"Fée', (4, 1), "cannot read this row"),
        ("source: original", "Cards", (1, 1), "needs `source:`"),
    ],
)
def test_a_mistake_is_reported_at_its_cell(load, before, after, place, words):
    with pytest.raises(rulewright.RulesetError) as caught:
        load("cards.csv", CLEAN.replace(before, after).encode())
    [found] = caught.value.diagnostics
    assert (found.span.line, found.span.column) == place and words in found.message
