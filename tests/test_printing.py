"""Mission sheets and cards, read back out of their PDFs."""

import io
import subprocess
from collections import Counter
from itertools import combinations

import pdfplumber
import pytest
from PIL import Image
from rulewright import RulesetError
from rulewright.display.printing import pages
from rulewright.display.printing.card_sheets import on_pages
from rulewright.display.printing.decks import Decks
from rulewright.display.rulebook.book import Book
from rulewright.display.rulebook.chapters import MISSION
from rulewright.dsl.library import BUNDLED, choices
from rulewright.dsl.loading import select

POINTS_A_MM = 72 / 25.4
CELLAR = """
    language 1
    game "Cellar" for 1 player
    default mission "one"
    use goals
    kind Card from "cards.yaml"
      cost: number
      attack: number = 0
      text: optional text
    pile deck of Card, hidden, shuffled
    kind Ruby, 1 copy
    setting ruby_at: Zone
    setting torches: number = 1
    phase Setup
      put Ruby in ruby_at face down
    phase Play
      win
    """
CARDS = """
    source: original
    rows:
      Sword: {copies: 7, cost: 3, attack: 2, at: deck}
      Cloak: {copies: 4, cost: 1, text: Hides you., at: deck}
    """
ONE = """
    title: Down the Stairs
    description: It is dark. TEXT
    author: Me
    difficulty: hard
    time: 20 minutes
    source: original
    rules: one.rules
    board:
      tiles:
        vault:
          map: |
            +------+------+
            | crypt  well ~
            +------+------+
      layout: [[vault, vault turned around as far]]
    goals: [have 1 Ruby in vault crypt, then have 2 Swords in far crypt]
    ruby_at: far crypt
    torches: 3
    """


@pytest.fixture
def cellar(write):
    write("cellar/cards.yaml", CARDS)
    write("cellar/missions/one.yaml", ONE)
    write(
        "cellar/missions/one.rules",
        "rule moved\n  after Setup\n    put Ruby in vault_well face down\n    shuffle deck\n",
    )
    return write("cellar/game.rules", CELLAR)


def opened(content):
    return pdfplumber.open(io.BytesIO(content)).pages


def words_of(page):
    return " ".join(page.extract_text(use_text_flow=True).split())


def assert_legible(page):
    """No word is off the page, and none lies on another."""
    words = page.dedupe_chars().extract_words(use_text_flow=True)
    assert words and all(
        it["x0"] > 0 and it["x1"] < page.width and it["top"] > 0 and it["bottom"] < page.height for it in words
    )
    for a, b in combinations(words, 2):
        if a["x0"] < b["x1"] - 1 and b["x0"] < a["x1"] - 1:
            assert min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) < 0.5 * min(a["height"], b["height"]), (a, b)


def sheet_of(mission, format="pdf", fonts=()):
    return pages.sheet(Book(select(mission), only=MISSION), "a4", fonts, format)


def cards_of(game, *wanted, size="poker", paper="a4", bleed=0, template=None, columns=()):
    decks = Decks(select(game), template, columns)
    return on_pages(decks, decks.cards(wanted, not wanted), size, paper, bleed, True, ())


@pytest.mark.parametrize("mission", sorted(BUNDLED.glob("*/missions/*.yaml")), ids=lambda path: path.stem)
def test_each_bundled_mission_has_its_sheet(mission):
    printed = sheet_of(mission)
    sheet = opened(printed.files[0])
    assert printed.warnings == [] and len(sheet) <= 2
    for page in sheet:
        assert_legible(page)


@pytest.mark.parametrize("game", choices("game", None))
def test_each_bundled_games_cards_fit(game):
    decks = Decks(select(game))
    cards = decks.cards((), True)
    assert bool(cards) == bool(decks.components.kinds["Piece"].ids)
    if cards:
        printed = on_pages(decks, cards, "poker", "a4", 0, False, ())
        assert printed.warnings == [] and len(opened(printed.files[0])) == -(-sum(it.copies for it in cards) // 9)
        assert_legible(opened(printed.files[0])[0])


def test_a_sheet_has_the_mission_and_keeps_its_secrets(cellar):
    printed = sheet_of(cellar)
    [page] = opened(printed.files[0])
    text = words_of(page)
    for each in (
        "Down the Stairs",
        "Author: Me",
        "Difficulty: hard",
        "Time: 20 minutes",
        "It is dark.",
        "turned around",
    ):
        assert each in text
    assert "1. Have 1 Ruby in vault crypt. 2. Then have 2 Swords in far crypt." in text
    assert "Torches: 3" in text and "Shuffle the deck" in text and "face-down piece" in text
    assert "Ruby at" not in text and "vault well" not in text and "Ruby in the secret place, face down" in text
    assert sheet_of(cellar).files == printed.files
    assert (
        sheet_of(cellar, "svg").files[0].startswith(b"<svg")
        and Image.open(io.BytesIO(sheet_of(cellar, "png").files[0])).width > 1000
    )


def test_an_authors_text_stays_text_and_a_missing_glyph_is_named(cellar, write):
    text = '#panic("x") *b* $x$ <l> @r // Привет, κόσμε'
    write("cellar/missions/one.yaml", ONE.replace("It is dark. TEXT", f"'{text} 漢'"))
    printed = sheet_of(cellar)
    assert text in words_of(opened(printed.files[0])[0])
    [found] = printed.warnings
    assert (found.code, found.span.source.path.name, found.span.line, found.span.text) == (
        "missing-glyph",
        "one.yaml",
        2,
        "漢",
    )


def test_a_long_story_is_reported_and_not_cut(cellar, write):
    write("cellar/missions/one.yaml", ONE.replace("TEXT", "On and on. " * 3000 + "Finis."))
    printed = sheet_of(cellar)
    assert [each.code for each in printed.warnings] == ["does-not-fit"]
    assert any("Finis." in "".join(each["text"] for each in page.chars) for page in opened(printed.files[0])[2:])


@pytest.mark.parametrize(
    ("size", "paper", "bleed", "card"),
    [
        ("poker", "a4", 0, (63, 88)),
        ("poker", "letter", 3, (63, 88)),
        ("mini", "a4", 3, (44, 68)),
        ("square", "letter", 0, (70, 70)),
    ],
)
def test_each_back_lies_behind_its_front_between_the_crop_marks(cellar, size, paper, bleed, card):
    sheets, names = opened(cards_of(cellar, size=size, paper=paper, bleed=bleed).files[0]), Counter()
    assert round(sheets[0].width / POINTS_A_MM) == {"a4": 210, "letter": 216}[paper]
    for front, back in zip(sheets[::2], sheets[1::2], strict=True):
        marks = [each for each in front.lines if round((each["width"] + each["height"]) / POINTS_A_MM, 1) == 3.5]
        cuts = [
            sorted({round(each[key], 1) for each in marks if not each[flat]})
            for key, flat in (("x0", "width"), ("top", "height"))
        ]
        assert sorted(round((each[1] - each[0]) / POINTS_A_MM) for each in cuts) == sorted(card)

        def places(page, letters, cuts=cuts):
            found = [
                each
                for each in page.chars
                if each["text"] in letters and "Bold" in each["fontname"] and each["size"] > 0
            ]
            mirrored = [(page.width - each["x0"] if letters == "d" else each["x0"], each["top"]) for each in found]
            return Counter(
                tuple(sum(cut < at for cut in its) for at, its in zip(spot, cuts, strict=True)) for spot in mirrored
            )

        # Each title has one of these letters, and so does the "Card" of each back.
        assert places(front, "wk") == places(back, "d")
        names.update(
            each["text"]
            for each in front.chars
            if each["text"] in "wk" and "Bold" in each["fontname"] and each["non_stroking_color"] in ((1,), (1, 1, 1))
        )
    assert names == {"w": 7, "k": 4}


def test_text_that_does_not_fit_is_all_there_and_is_reported(cellar, write):
    write("cellar/cards.yaml", CARDS.replace("Hides you.", "Hides you well. " * 200 + "Finis."))
    printed = cards_of(cellar, "deck")
    assert [(each.code, each.span.text) for each in printed.warnings] == [("does-not-fit", "Cloak")]
    assert "".join(each["text"] for each in opened(printed.files[0])[0].chars).count("Finis.") == 2
    assert cards_of(cellar, columns=["attack"]).warnings == []


def picture(path, size=(40, 30), colour="red"):
    path.parent.mkdir(exist_ok=True)
    Image.new("1" if size[0] > 999 else "RGB", size, colour).save(path)


def test_a_template_places_text_pictures_and_icons(cellar, write, tmp_path):
    for name in ("Sword", "Cloak", "coin"):
        picture(tmp_path / f"cellar/art/{name}.png")
    template = """
        icons: {coin: art/coin.png}
        decks:
          Card:
            title: "The {name}"
            picture: art/{name}.png
            text: ["Pay {cost:piece} :coin:", "Deals {attack:wound}"]
        """
    write("cellar/game.print.yaml", template)
    page = opened(cards_of(cellar).files[0])[0]
    assert (words_of(page).count("The Sword Pay 3 pieces Deals 2 wounds"), words_of(page).count("Deals")) == (7, 7)
    assert "The Cloak Pay 1 piece" in words_of(page) and len(page.images) == 18


@pytest.mark.parametrize(
    ("slot", "code", "words"),
    [
        ("picture: art/Sord.png", "missing-file", "Did you mean `Sword.png`?"),
        ("picture: ../../outside.png", "outside-project", "lies outside this project"),
        ("picture: art/link.png", "outside-project", "lies outside this project"),
        ("picture: art/huge.png", "too-large", "9,000 by 9,000 pixels"),
        ("picture: art/cut.png", "missing-file", "cannot read the picture"),
        ("picture: cards.yaml", "missing-file", "not the name of a picture"),
        ('corner: "{cots}"', "unknown-name", "Did you mean `cost`?"),
        ("corner: {cost}", "data-shape", "needs quotes"),
        ("boxes: [{text: x, at: [90, 0], size: [20, 10]}]", "data-type", "over the edge"),
    ],
)
def test_a_template_that_cannot_be_used_says_where(cellar, write, tmp_path, tmp_path_factory, slot, code, words):
    art = tmp_path / "cellar/art"
    picture(art / "Sword.png")
    picture(outside := tmp_path_factory.mktemp("elsewhere") / "outside.png")
    if "huge" in slot:
        picture(art / "huge.png", (9000, 9000), 0)
    (art / "link.png").symlink_to(outside)
    (art / "cut.png").write_bytes((art / "Sword.png").read_bytes()[:45])
    write("cellar/game.print.yaml", f"decks:\n  Card:\n    {slot}\n")
    with pytest.raises(RulesetError) as raised:
        cards_of(cellar)
    [found] = raised.value.diagnostics
    assert (found.code, found.span.line) == (code, 3) and words in found.render()


def test_only_what_changed_since_a_revision_and_a_deck_picture(cellar, run, write, tmp_path):
    for command in ("init -q", "add .", "-c user.name=a -c user.email=a@example.org commit -qm first"):
        subprocess.run(["git", *command.split()], cwd=tmp_path, check=True)
    assert "nothing was written" in run("cards", "cellar", "--since", "HEAD", "-o", "new.pdf").stdout
    write("cellar/cards.yaml", CARDS.replace("copies: 7", "copies: 9").replace("cost: 1", "cost: 2"))
    assert "Take out the old 4 × Cloak." in run("cards", "cellar", "--since", "HEAD", "-o", "new.pdf").stdout
    text = words_of(opened((tmp_path / "new.pdf").read_bytes())[0])
    assert (text.count("Sword"), text.count("Cloak")) == (2, 4)
    assert "width 10, height 2 and number 13" in run("cards", "cellar", "-o", "deck.png").stdout
    faces, back = (Image.open(tmp_path / each).size for each in ("deck.png", "deck-back.png"))
    assert faces[0] == 10 * back[0] <= 4096 and faces[1] == pytest.approx(2 * back[1], abs=1)


def test_a_sheet_tells_once_of_what_its_mission_changes(cellar, write):
    write(
        "cellar/game.prose.md",
        "## Mission\n\n{when torches was changed} Mind the torches.\n\n{when deck was changed} New deck.\n",
    )
    write("cellar/missions/one.prose.md", "Bring {torches:long match}.\n")
    write("cellar/missions/one.yaml", ONE + "Card: {Sword: {cost: 9}}\n")
    text = words_of(opened(sheet_of(cellar).files[0])[0])
    assert text.count("Bring 3 long matches.") == 1 and "Sword has cost 9." in text
    assert "Mind the torches." in text and "New deck" not in text
