"""Lists of cards as designers keep them, alone and beside a rulebook. `«8»` must be flagged once it is changed."""

import re

import pytest
import saving
from openpyxl.styles import Font
from rulewright.validator.lint import Options, lint

# 30 cards: 18 Creatures and 12 Spells.
CARDS = """Name,Type,Cost,ATK,HP,Copies
Wolf,Creature,2,2,1,8
Field Mouse,Creature,1,1,1,6
Watchtower,Creature,4,0,6,4
Frost Nova,Spell,3,3,-,7
Timber,Spell,5,4,-,5
"""
THIRTY = "Shuffle the «30»-card deck.\n"


def findings(write, text, cards=CARDS):
    return lint([write("rules.md", text)], Options(against=str(write("cards.csv", cards))))


def assert_held_to(write, text, cards):
    assert findings(write, re.sub("[«»]", "", text), cards) == []
    for mark in re.finditer(r"«(\d+)»", text):
        wrong = str(int(mark[1]) + 1)
        altered = re.sub("[«»]", "", text[: mark.start()] + wrong + text[mark.end() :])
        assert wrong in [each.span.text for each in findings(write, altered, cards)]


@pytest.mark.parametrize(
    "text",
    [
        "The game has «30» cards.",
        "Shuffle all «30» cards together.",
        "Make a deck of «30» cards.",
        "There are «12» Spell cards.",
        "There are «8» copies of Wolf.",
        "The deck contains «6» Field Mice.",
        "The deck holds «8» Wolves, «6» Field Mice, «4» Watchtowers, «7» Frost Novas and «5» Timbers.",
        "## Components\n\n«30» cards, 4 dice, 13 tokens",
        "## Components\n\n- «30» role cards\n- 4 dice",
        "## Wolf (x«8»)\n\nIt hunts.",
        "Wolf («8» copies): it hunts.",
        "The Wolf has «2» Attack and «1» Health.",
        "The Wolf costs «2» gold and has «1» HP.",
        "Frost Nova costs «3» to cast.",
        "The cost of the Watchtower is «4».",
        "The Watchtower's Health is «6».",
        "Wolves and Field Mice have «1» Health.",
        "The Watchtower stands still. The Wolf costs 2. It has «2» Attack.",
        "**Watchtower** (Cost «4», Health «6»)",
        "When night falls, draw. A Wolf costs «2», a Timber costs «5» and a Watchtower has a Health of «6».",
        "### Watchtower\n\nCost: $«4». Health: «6». It stands.",
        "Remember that there are «4» Watchtowers, so use them.",
        "There are «18» Creature and «12» Spell cards.",
        "Watch out for the «7» Frost Novas, which hurt.",
        "Wolf (Attack «2», «8» copies).",
        "COMPONENTS: «18» Creature cards, «12» Spell cards, 5 screens.",
        "Timber is the big one at «4» Attack.",
        "A Wolf deals out 2 Attack. Timber deals out 4 Attack. A Frost Nova deals out «3» Attack.",
        "## Stuff you should have\n\n- «12» Spell cards\n- a pencil",
        "| Card | ATK/HP |\n|-|-|\n| Wolf | «2»/1 |\n| Watchtower | 0/«6» |",
        "| Card | Cost |\n|-|-|\n| Wolf | «2» gold |\n| Timber | 5 gold |",
        "| # | Name | Cost |\n|-|-|-|\n| 1 | Wolf | «2» |\n| 2 | Timber | 5 |",
        "| | Wolf | Watchtower |\n|-|-|-|\n| Cost | «2» | 4 |\n| Health | 1 | «6» |",
    ],
)
def test_what_a_text_says_is_held_to_the_list(write, text):
    assert_held_to(write, text, CARDS)


@pytest.mark.parametrize(
    "text",
    [
        "Each player builds a 10-card deck.",
        "Deal 2 cards to each player. Put the 24-card deck in the middle.",
        "## Contents\n\n- Setup 2\n- Creatures 3\n- Spells 5\n- Scoring 7\n\n## Setup\n\nSit down.",
        "## Set-up\n\n- Wolf (x2): put them in the forest.",
        "The Wolf costs 1 gold and 1 wood.",
        "The Wolf has 2 Attack and bites the Watchtower. It has 5 Health.",
        "The Wolf has 1 extra Attack.",
        "Timber restores 3 Health. The Watchtower gives your Wolf 3 Health.",
        "The Wolf used to have 3 Attack.",
        "There are 3 Wolves in the forest. There are 2 Wolves and 1 Timber in each hand.",
        "The north deck has 9 Creatures and 6 Spells.",
        "For example, Ann attacks. Her Wolf has 3 Attack.",
        "Two Wolves have 4 Attack.",
    ],
)
def test_other_numbers_are_left_alone(write, text):
    assert findings(write, text) == []


@pytest.mark.parametrize(
    "heading",
    [
        "Qty.",
        "# of copies",
        "No. of cards",
        "Card count",
        "In deck",
        "How many?",
        "x",
        "Freq",
        "Copies (base)",
        "Anzahl",
    ],
)
def test_the_copies_may_have_many_headings(write, heading):
    assert_held_to(write, THIRTY, CARDS.replace("Copies", heading))


@pytest.mark.parametrize(
    "cards",
    [
        CARDS + "Wound token,Token,,,,20\n",
        CARDS + "Rules reference,Reference,,,,4\n",
        CARDS + "Total cards,,,,,30\nAverage cost,,3,,,\n",
        CARDS + "Name,Type,Cost,ATK,HP,Copies\n",
        CARDS.replace("Wolf,", "Creatures,,,,,18\nWolf,").replace("Frost", "Spells,,,,,12\nFrost"),
        CARDS.replace("Frost", "Subtotal,,,,,18\nFrost") + "Subtotal,,,,,12\nTotal,,,,,30\n",
        "Name,Cost,Qty,Status\nWolf,2,20,done\nBear,3,10,draft\nElk,4,6,cut\n",
        "Name,Cost,Copies 2p,Copies 4p\nWolf,2,12,20\nBear,3,8,10\n",
        "Common name,Latin name,Cards per set\nWolf,Canis,20\nBear,Ursus,10\n",
        "Name,Type,Points,Art,Qty\nSpa,Town,5,a,20\nMill,Town,5,b,10\n",
        "Beast,Cost,Qty\nWolf,$2,20\nBear,$3,10\n",
        "Name,Dice count,Qty\nWolf,2,x20\nBear,3,x10\n",
        "Name,Type,Qty,,Type,Qty\nWolf,Beast,20,,Beast,30\nBear,Beast,10,,,\n",
    ],
)
def test_only_the_cards_are_counted(write, cards):
    assert lint([write("cards.csv", cards)]) == []
    assert_held_to(write, THIRTY, cards)


def test_a_slip_in_the_list_is_not_written_into_the_text(write):
    [found] = findings(write, "Then the Apprentice moves.", "Name,Cost\nAprentice,2\n")
    assert "`Aprentice`" in found.message and found.fix is None


def test_a_row_that_is_struck_out_is_named_and_left_out(run, write, tmp_path):
    def strike(page):
        page["A4"].font = Font(strike=True)

    saving.excel(tmp_path / "cards.xlsx", {"Cards": [["Name", "Qty"], ["Wolf", 20], ["Bear", 10], ["Elk", 6]]}, strike)
    result = run("lint", write("rules.md", "Shuffle the 30-card deck.\n"), "--against", "cards.xlsx")
    assert result.returncode == 0 and "left out: Elk" in result.stdout


def test_a_list_without_copies_gives_only_a_warning_and_says_why(write):
    [found] = findings(write, "Shuffle the 30-card deck.", "Name,Cost\nWolf,2\nBear,3\n")
    assert found.severity == "warning" and "each row counts as one" in found.hint


@pytest.mark.parametrize(
    ("text", "written", "meant"),
    [
        ("Play Frost Nvoa at once.", "Nvoa", "Nova"),
        ("Build a Watchtowre first.", "Watchtowre", "Watchtower"),
        ("30 cards: 8 Wolves, 6 Field Mice, 4 Watchtowers, 7 Frost Novas, 5 Timbre", "Timbre", "Timber"),
        ("The Hound costs 2 and has 2 Attack.", "Hound", "Wolf"),
        ("## Spells\n\n- Wolf: bites\n- Field Mouse: hides\n- Keep: stands", "Keep", "Watchtower"),
    ],
)
def test_another_name_for_a_card(write, text, written, meant):
    [found] = findings(write, text)
    assert found.span.text == written and meant in found.render()


@pytest.mark.parametrize(
    ("cards", "cell"),
    [
        (CARDS.replace("Frost", "Subtotal,,,,,19\nFrost"), "19"),
        (CARDS.replace("Wolf,", "Creatures,,,,,17\nWolf,"), "17"),
        ("Name,Cost\nWolf,2\nWolf,2\nWolf,3\nBear,4\n", "3"),
        ("Name,Cost\nWolf,2 gold\nBear,3 gold\nElk,4 gold\nBoar,five\n", "five"),
    ],
)
def test_a_slip_within_the_list(write, cards, cell):
    assert [each.span.text for each in lint([write("cards.csv", cards)])] == [cell]
