import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
import rulewright
from rulewright.display.rulebook.book import as_html, as_markdown
from rulewright.dsl.library import choices
from rulewright.validator.lint import Options, lint

EDITIONS = [(each, None, ()) for each in choices("game", None)]
EDITIONS += [("zombicide-2e", "fever", ("cars",)), ("tigris-euphrates", None, ("buildings", "wonder"))]


@pytest.mark.parametrize(("game", "mission", "variants"), EDITIONS)
def test_a_rulebook_lints_clean_against_its_game(write, game, mission, variants):
    loaded = rulewright.load(game, mission, variants)
    text = as_markdown(loaded)
    assert text.partition("## Actions")[2].partition("\n## ")[0].count("\n### ") == len(loaded.ruleset.actions)
    assert [each.render() for each in lint([write("book.md", text)], Options(mission, variants, against=game))] == []


def test_lint_reads_what_a_rulebook_states(write):
    text = as_markdown(rulewright.load("zombicide-2e"))
    for before, after in [("- 76 Zombies", "- 77 Zombies"), ("| Brute |  | 16 | 2 |", "| Brute |  | 15 | 3 |")]:
        assert before in text
        text = text.replace(before, after)
    found = lint([write("book.md", text)], Options(against="zombicide-2e"))
    assert [(each.code, each.span.text) for each in found] == [
        ("differs-from-game", each) for each in ("77", "15", "3")
    ]


@pytest.mark.parametrize(
    "path", sorted((Path(__file__).parent / "language").glob("*.rules")), ids=lambda path: path.stem
)
def test_every_construct_can_be_said(path):
    assert not re.search(r"[{}]|\w\.\w+\(", as_markdown(rulewright.load(path)))


def test_actions_and_endings_are_plain_sentences(game_of):
    text = as_markdown(
        game_of("""
        kind Ogre, 3 copies
        extend kind Player
          track coins: number
          track tired: flag
        setting price: number = 2
        phase Play
          repeat
            for each player in Player
              player takes an action
        action Hire
          require not me.tired and count(Ogre) < 3 else "not now"
          cost price from me.coins
          once per Play
          put an Ogre in table
          say "{me} hires"
        a player wins when coins >= 10
        """)
    )
    for sentence in [
        "- 3 Ogres",
        "Only if the player is not tired and there are fewer than 3 Ogres",
        "It costs the price (2), paid from the player's coins.",
        "Put an Ogre from the supply in the table.",
        "A player wins when their coins is at least 10.",
    ]:
        assert sentence in text
    assert "hires" not in text


def test_a_rulesets_text_stays_text(game_of, write):
    name = "<script>x</script> [a](b) *c* | `d` &amp;"
    write(
        "game/cards.yaml",
        f"source: original\nnote: '<img src=x>'\nrows:\n  'A {name}': {{cost: 1}}\n  B: {{cost: 2}}\n",
    )
    page, tags, words = HTMLParser(), [], []
    page.handle_starttag, page.handle_data = lambda tag, _: tags.append(tag), words.append
    page.feed(as_html(game_of('kind Card from "cards.yaml"\n  cost: number\nphase Play\n  win\n')))
    assert f"A {name}" in words and not {"script", "img", "code"} & set(tags)
    assert "made up for this ruleset" in "".join(words)


def test_the_command(run, tmp_path):
    assert "- 7 Zombies" in run("rulebook", "zombie-kidz", "--variant", "seven-zombies").stdout
    assert run("rulebook", "zombie-kidz", "-o", "kidz.html").returncode == 0
    assert "<svg" in (tmp_path / "kidz.html").read_text(encoding="utf-8")
    assert run("rulebook", "zombie-kidz", "-o", "game.rules").returncode == 2
