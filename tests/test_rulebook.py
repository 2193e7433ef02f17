import io
import re
from html.parser import HTMLParser
from pathlib import Path

import pdfplumber
import pytest
from rulewright.display.printing import pages
from rulewright.display.rulebook.book import Book
from rulewright.display.rulebook.web_page import as_html
from rulewright.dsl.library import choices
from rulewright.dsl.loading import select
from rulewright.validator.lint import Options, lint

EDITIONS = [(each, None, ()) for each in choices("game", None)]
EDITIONS += [("zombicide-2e", "fever", ("cars", "companions")), ("tigris-euphrates", None, ("buildings", "wonder"))]
CHAPTERS = ["Goal", "Components", "Set-up", "A turn", "Actions", "Ending", "Reference"]
HIRING = """
    language 1
    game "Hiring" for 1 to 3 players
    kind Ogre from "ogres.yaml"
      wage: number
    extend kind Player
      track coins: number = 5
      track tired: flag
    setting price: number = 2
    value is_full = count(Ogre) >= 3
    phase Play
      repeat
        for each player in Player
          player takes an action
    action Hire
      require not me.tired and not is_full else "not now"
      cost price from me.coins
      once per Play
      put a Grunt in table
      say "{me} hires an ogre"
    action Work
      set me.coins to min(me.coins + 3, 12)
    a player wins when coins >= 10
    value eagerness(player: Player) = player.coins * 7
    strategy keen
      prefer Work by me.eagerness
    scenario "hiring costs coins"
      given first(Player).coins is 4
      when first(Player) plays Hire
      then first(Player).coins is 2
    """


@pytest.fixture
def hiring(write):
    write("hiring/ogres.yaml", "source: original\nrows:\n  Grunt: {copies: 3, wage: 1}\n  Chief: {wage: 4}\n")
    return write("hiring/game.rules", HIRING)


def chapters_of(text):
    return re.findall("(?m)^## (.*)", text)


@pytest.mark.parametrize(("game", "mission", "variants"), EDITIONS)
def test_a_bundled_game_has_its_own_words_which_lint_clean_and_fit(write, game, mission, variants):
    book = Book(select(game, mission, variants))
    text = book.markdown()
    assert book.ruleset.prose and "### Terms" not in text
    assert [each.render() for each in lint([write("book.md", text)], Options(mission, variants, against=game))] == []
    for markdown, most in ((text, 12 + len(variants)), (book.aid(), 1)):
        printed = pages.rulebook(book, markdown, "letter", (), is_an_aid=most == 1)
        assert printed.warnings == [] and len(pdfplumber.open(io.BytesIO(printed.files[0])).pages) <= most


def test_lint_reads_what_a_rulebook_states(hiring, write):
    text = Book(select(hiring)).markdown()
    for before, after in [("- 4 Ogres", "- 5 Ogres"), ("| Grunt | 3 | 1 |", "| Grunt | 3 | 6 |")]:
        assert before in text
        text = text.replace(before, after)
    found = lint([write("book.md", text)], Options(against=str(hiring)))
    assert {each.span.text for each in found if each.code == "differs-from-game"} == {"5", "6"}


@pytest.mark.parametrize(
    "path", sorted((Path(__file__).parent / "language").glob("*.rules")), ids=lambda path: path.stem
)
def test_every_construct_can_be_said(path):
    assert not re.search(r"[{}\ue000-\ue003]|\w\.\w+\(|(?m:^\W*(Let|Do) )", Book(select(path)).markdown())


def test_with_no_prose_the_sentences_are_made_and_strategy_stays_out(hiring):
    text = Book(select(hiring)).markdown()
    assert chapters_of(text) == CHAPTERS
    for sentence in [
        "Each player starts with 5 coins.",
        "This is allowed only if you are not tired and there are fewer than 3 ogres.",
        "Pay 2 coins.",
        "Put a Grunt from the supply on the table.",
        "Gain 3 coins, up to 12.",
        "A player wins as soon as they have at least 10 coins.",
    ]:
        assert sentence in text
    assert not re.search("hires|eagerness|is.full", text)


def test_prose_is_filled_in_and_put_in_order(hiring, write):
    prose = """
        ## The end of the game

        It ends at ten coins. \\{Really.\\}

        ## Tactics

        - {for each ogre in types of Ogre} {ogre} asks {ogre.wage:coin}.
        - {when price > 2} Hiring is dear.

        Wait.

        ## Actions

        ### Hire

        Pay {price:coin}.

        {table Ogre: wage}

        {example "hiring costs coins"}
        """
    write("hiring/game.prose.md", prose)
    text = Book(select(hiring)).markdown()
    assert chapters_of(text) == [*CHAPTERS[:5], "The end of the game", "Tactics", "Reference"]
    assert "{Really.}" in text.replace("\\", "") and "- Grunt asks 1 coin.\n- Chief asks 4 coins.\n\nWait." in text
    assert "### Hire\n\nPay 2 coins.\n" in text and "not tired" not in text and "Gain 3 coins" in text
    assert "| Chief | 1 | 4 |" in text
    assert re.search("Suppose that .* has exactly 4 coins. Player 1 hires an ogre. Now .* has exactly 2 coins", text)
    dear = write("hiring/variants/dear.yaml", "source: original\nprice: 3\n")
    assert all(each in Book(select(dear)).markdown() for each in ("Pay 3 coins.", "- Hiring is dear."))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Pay {prise}.", "Did you mean `price`?"),
        ("{table Ogres}", "There is no kind or pile `Ogres`"),
        ("{table Ogre: wages}", "Ogre has no column `wages`"),
        ("{covers Fire}", "There is no action or rule `Fire`"),
        ("Pay {price coins.", "This brace has no partner"),
    ],
)
def test_lint_finds_prose_that_has_drifted(hiring, write, line, words):
    write("hiring/game.prose.md", f"## Goal\n\n{line}\n")
    [found] = (each for each in lint([hiring], Options()) if each.severity == "error")
    assert words in found.render() and (found.span.source.path.name, found.span.line) == ("game.prose.md", 3)


def test_a_variant_tells_its_changes_and_cannot_break_the_games_prose(hiring, write):
    write("hiring/game.prose.md", "## A turn\n\nTake one action.\n\nYou are {eagerness(first(Player))} keen.\n")
    rules = (
        'variant "Tips" of "hiring"\nremove keen\nremove eagerness\nrule tips\n  after Work\n    add 1 to me.coins\n'
    )
    book = Book(select(write("hiring/variants/tips.rules", rules)))
    assert "## Variant: Tips\n\n- **Tips:** after *Work*, gain 1 coin." in book.markdown()
    assert "Take one action." in book.markdown() and "You are" not in book.markdown()
    assert [(each.code, each.span.line) for each in book.warnings] == [("left-out", 5)]


def test_a_rulesets_text_stays_text(hiring, write):
    name = "<script>x</script> [a](b) *c* | `d` &amp; #e $f$"
    write(
        "hiring/ogres.yaml",
        f"source: original\nnote: '<img src=x>'\nrows:\n  Grunt: {{wage: 1}}\n  'A {name}': {{wage: 2}}\n",
    )
    write("hiring/game.prose.md", "<img src=y> {last(types of Ogre)} [go](javascript:alert(1))\n")
    book, page, tags, words = Book(select(hiring)), HTMLParser(), [], []
    page.handle_starttag, page.handle_data = lambda tag, _: tags.append(tag), words.append
    page.feed(html := as_html(book, book.markdown()))
    assert "".join(words).count(f"A {name}") >= 2 and not {"script", "img", "code"} & set(tags)
    assert 'href="javascript' not in html and "made up for this ruleset" in "".join(words)
    printed = pages.rulebook(book, book.markdown(), "a4", (), is_an_aid=False).files[0]
    assert name in " ".join(pdfplumber.open(io.BytesIO(printed)).pages[0].extract_text(use_text_flow=True).split())


def test_the_command(run, tmp_path):
    assert "- 7 zombies" in run("rulebook", "zombie-kidz", "--variant", "seven-zombies").stdout
    assert run("rulebook", "zombie-kidz", "-o", "kidz.html").returncode == 0
    assert "<svg" in (tmp_path / "kidz.html").read_text(encoding="utf-8")
    assert [run("rulebook", "zombie-kidz", "-o", each).returncode for each in ("game.rules", "game.prose.md")] == [2, 2]
    assert "Pawn 1 rolls white" in run("rulebook", "zombie-kidz", "--example", "white brings no zombie").stdout
