"""Rulebooks as Word, PDF and the like, tables as workbooks, and a list of cards that has no ruleset."""

import datetime
import json
import re
import sys
import zipfile

import docx
import odfdo
import pytest
import rulewright
import saving
from PIL import Image
from reportlab.pdfgen.canvas import Canvas
from rulewright.dsl.diagnostics import RulesetError
from rulewright.validator.diff.texts import diff_texts
from rulewright.validator.lint import Options, lint
from rulewright.validator.prose.text import Text, read_text

GAME = """language 1
game "Cards" for 1 player
kind Card from "{table}"
  rank: number = 0
  text: text = ""
phase Play
  tie because "{{sum((all Card).rank)}} in {{count(all Card)}}"
"""
ROWS = [["Name", "Rank", "Copies", "Text"], ["Knight", 3, 2, "Rides"], ["Fairy", 1, 4, "Flies"]]
TITLED = [["My cards"], ["source: original"], *ROWS]
CARDS = [
    ["Card Name", "Type", "Cost", "Hit Points", "Qty"],
    ["Walker", "Zombie", 1, 1, 21],
    ["Runner", "Zombie", 2, 1, 8],
    ["Brute", "Zombie", 3, 2, 6],
    ["Crawler", "Zombie", 1, 2, 4],
    ["Pistol", "Item", 2, "-", 3],
    ["Axe", "Item", "X", "-", 2],
]
WORKBOOKS = {"cards.xlsx": saving.excel, "cards.ods": saving.open_sheet}


def saved(folder, name):
    saving.TEXTS[name](folder / name)
    return folder / name


def played(folder, table):
    (folder / "game.rules").write_text(GAME.format(table=table))
    return rulewright.load(folder / "game.rules").start(0)


def refusal(folder, table):
    with pytest.raises(RulesetError) as caught:
        played(folder, table)
    return caught.value.diagnostics[0]


@pytest.mark.parametrize("name", saving.TEXTS)
def test_one_text_gives_the_same_in_every_format(tmp_path, name):
    path = saved(tmp_path, name)
    found = lint([path])
    assert [tuple(map(int, re.findall(r"\d+", each.message))) for each in found] == saving.WRONG_TOTALS
    assert not diff_texts(Text(read_text(saved(tmp_path, "rules.md"))), Text(read_text(path)))


@pytest.mark.parametrize(
    ("name", "place"),
    [("rules.docx", ", paragraph 2"), ("rules.odt", ", paragraph 2"), ("rules.pdf", ", page 1"), ("rules.tex", ":5")],
)
def test_a_finding_says_where_and_quotes(tmp_path, name, place):
    first = lint([saved(tmp_path, name)])[0]
    assert f"{name}{place}: error" in first.render()
    assert "12 tokens: 7 zombies and 4 locks" in first.full_hint


def test_files_that_cannot_be_read_are_findings(run, tmp_path):
    scan = Canvas(str(tmp_path / "scan.pdf"))
    scan.rect(0, 0, 100, 100, fill=True)
    scan.save()
    (tmp_path / "cut.docx").write_bytes(saved(tmp_path, "rules.docx").read_bytes()[:2000])
    with zipfile.ZipFile(tmp_path / "huge.odt", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", " " * 20_000_001)
    result = run("lint", "scan.pdf", "cut.docx", "huge.odt", "rules.docx", "--format", "json")
    said = {each["file"]: each["message"] for each in json.loads(result.stdout)}
    assert result.returncode == 1 and "16 bonus tiles" in said["rules.docx"]
    assert "scan" in said["scan.pdf"] and "damaged" in said["cut.docx"] and "unpacks" in said["huge.odt"]


def test_without_the_extra_it_says_how_to_install_it(tmp_path, monkeypatch):
    path = saved(tmp_path, "rules.docx")
    monkeypatch.setitem(sys.modules, "mammoth", None)
    [found] = lint([path])
    assert "rulewright[documents]" in found.hint


def test_a_folder_with_only_a_text(run, tmp_path):
    (tmp_path / "notes.md").write_text("12 tokens: 7 red and 4 blue\n")
    assert "rulewright lint notes.md" in run("lint").stderr
    (tmp_path / "notes.md").rename(tmp_path / "rules.md")
    assert "stated-count" in run("lint").stdout


@pytest.mark.parametrize("name", WORKBOOKS)
def test_a_workbook_is_read_as_a_csv_is(tmp_path, name):
    WORKBOOKS[name](tmp_path / name, {"Notes": [["To do"]], "Cards": TITLED})
    assert "10 in 6" in played(tmp_path, name).outcome.reason


@pytest.mark.parametrize("rows", ['[{"name": "Imp", "rank": 3, "copies": 2}]', '{"Imp": {"rank": 3, "copies": 2}}'])
def test_a_table_in_json(tmp_path, rows):
    (tmp_path / "cards.json").write_text(f'{{\n\t"source": "original",\n\t"rows": {rows}}}')
    assert "6 in 2" in played(tmp_path, "cards.json").outcome.reason


@pytest.mark.parametrize("name", WORKBOOKS)
def test_a_sheet_is_picked_by_name(tmp_path, name):
    WORKBOOKS[name](tmp_path / name, {"Old": TITLED, "New cards": TITLED[:-1]})
    assert f'"{name}#Old"' in refusal(tmp_path, name).hint
    assert "6 in 2" in played(tmp_path, f"{name}#new cards").outcome.reason


def test_a_record_holds_its_workbook(run, tmp_path):
    saving.excel(tmp_path / "cards.xlsx", {"Cards": [*TITLED, ["Imp; or\nelf", 2, 1, 'Says "hi", twice']]})
    (tmp_path / "game.rules").write_text(GAME.format(table="cards.xlsx"))
    run("play", "game.rules", "--bot", "random", "--save", "one.record")
    (tmp_path / "cards.xlsx").unlink()
    assert "12 in 7" in run("replay", "one.record").stdout


@pytest.mark.parametrize("name", WORKBOOKS)
def test_a_merged_cell_holds_for_each_row(tmp_path, name):
    def merge(page):
        for cells in ("A1:D1", "B4:B5"):
            (page.merge_cells if name.endswith("xlsx") else page.set_span)(cells)

    WORKBOOKS[name](tmp_path / name, {"Cards": TITLED}, merge)
    assert "18 in 6" in played(tmp_path, name).outcome.reason


@pytest.mark.parametrize("name", WORKBOOKS)
def test_what_a_spreadsheet_hides_or_changed_is_named(tmp_path, name):
    def hide(page):
        if name.endswith("xlsx"):
            page.row_dimensions[5].hidden = True
        else:
            page.get_elements("table:table-row")[4].set_attribute("table:visibility", "collapse")

    WORKBOOKS[name](tmp_path / name, {"Cards": TITLED}, hide)
    assert "Row 5 is hidden" in refusal(tmp_path, name).message
    WORKBOOKS[name](tmp_path / name, {"Cards": [*TITLED, ["Imp", datetime.date(2026, 1, 3)]]})
    assert "Row 6, column B, holds a date" in refusal(tmp_path, name).message
    WORKBOOKS[name](tmp_path / name, {"Cards": [*TITLED, [None], ["Imp", "high"]]})
    assert str(refusal(tmp_path, name).span).endswith(f"{name}, row 7")


def test_a_small_file_cannot_ask_for_endless_cells(tmp_path):
    saving.excel(tmp_path / "cards.xlsx", {"Cards": TITLED}, lambda page: page.merged_cells.add("F1:XFD1048576"))
    assert refusal(tmp_path, "cards.xlsx").code == "too-large"


def test_a_formula_gives_its_saved_result(tmp_path):
    saving.excel(tmp_path / "new.xlsx", {"Cards": [*TITLED, ["Imp", "=B4+B5"]]})
    assert "no saved result" in refusal(tmp_path, "new.xlsx").message
    with zipfile.ZipFile(tmp_path / "new.xlsx") as new, zipfile.ZipFile(tmp_path / "saved.xlsx", "w") as worked_out:
        for name in new.namelist():
            worked_out.writestr(name, re.sub(rb"</f><v ?(/>|></v>)", b"</f><v>4</v>", new.read(name)))
    assert "14 in 7" in played(tmp_path, "saved.xlsx").outcome.reason


def test_a_workbook_may_have_a_sheet_for_each_deck(tmp_path, write):
    zombies = [["Name", "Health", "Qty"], ["Walker", 1, 30], ["Runner", 2, 8], ["Brute", 3, 6]]
    items = [["Card", "Weight", "Copies"], ["Axe", 2, 4], ["Rope", 1, 3], ["Total", None, 8]]
    saving.excel(tmp_path / "cards.xlsx", {"Notes": [["To do"]], "Zombies": zombies, "Item": items})
    [total] = lint([tmp_path / "cards.xlsx"])
    assert total.code == "stated-count" and "sheet Item, row 4" in total.render()
    items[-1][-1] = 7
    saving.excel(tmp_path / "cards.xlsx", {"Notes": [["To do"]], "Zombies": zombies, "Item": items})

    def found(text):
        options = Options(against=str(tmp_path / "cards.xlsx"))
        return [each.message for each in lint([write("rules.md", text)], options)]

    right = "The Item deck has 7 cards.\n\n44 Zombie cards: 30 Walkers, 8 Runners, 6 Brutes\n\nAn Axe has 2 Weight.\n"
    assert found(right) == []
    assert found(right.replace("7", "9")) == ["The text gives the size of the Item deck as 9, but the game has 7."]
    assert found(right.replace("2 Weight", "3 Weight")) == [
        "The text gives the Weight of Axe as 3, but the game has 2."
    ]
    assert "The game has no `Fatties`" in found(right.replace("Brutes", "Fatties"))[0]


@pytest.mark.parametrize("name", ["cards.csv", "cards.json", *WORKBOOKS])
def test_a_rulebook_against_a_list_of_cards(tmp_path, write, name):
    saving.table(tmp_path / name, CARDS)
    right = "# Components\n\n- 20 wound tokens\n\nShuffle the 44-card deck.\n\nRunners have 1 Hit Point.\n\n"
    right += "39 Zombie cards: 21 Walkers, 8 Runners, 6 Brutes, 4 Crawlers\n"

    def found(text):
        (tmp_path / "rules.md").write_text(text)
        return [each.render() for each in lint([tmp_path / "rules.md"], Options(against=str(tmp_path / name)))]

    assert found(right) == [] and lint([tmp_path / name]) == []
    assert "but the deck has 44" in found(right.replace("44", "45"))[0]
    assert "It has `Brute`" in found(right.replace("Brutes", "Fatties"))[0]
    assert "as 2, but the game has 1" in found(right.replace("have 1 Hit Point", "have Hit Points 2"))[0]


@pytest.mark.parametrize(
    ("row", "code", "cell"),
    [
        (["Shambler", "Zombie", 3, 2, 1], "twin-rows", "Shambler"),
        (["Runner", "Zombie", 4, 4, 1], "duplicate-key", "Runner"),
        (["Walkers", "Zombie", 4, 4, 1], "spelling", "Walkers"),
        (["Hound", "Zombei", 4, 4, 1], "spelling", "Zombei"),
        (["Hound", "Zombie", "1o", 4, 1], "data-type", "1o"),
        (["Hound", "Zombie", 44, 1, 1], "outlier", "44"),
        (["Hound", "Zombie", 4, 4, -1], "data-type", "-1"),
        (["Hound", "Zombie", 4, 4, ""], "missing-value", ""),
        (["", "Zombie", 4, 4, 1], "missing-value", ""),
        (["Total", "", "", "", "45.0"], "stated-count", "45.0"),
        (["Total", "", "", "", 45], "stated-count", "45"),
    ],
)
def test_a_list_of_cards_alone(tmp_path, row, code, cell):
    saving.table(tmp_path / "cards.csv", [*CARDS, row])
    assert [(each.code, each.span.line, each.span.text) for each in lint([tmp_path / "cards.csv"])] == [(code, 8, cell)]


@pytest.mark.parametrize(
    ("rows", "wrong"),
    [
        ([["Zombie total", "", "", "", 44], ["Grand total", "", "", "", 44]], []),
        ([["TOTAL CARDS:", "", "", "", 45]], ["45"]),
        ([["", "", "", "Total", 45]], ["45"]),
        ([["EXTRAS"], ["Last updated in May"], ["Total", "", "", "", 44]], []),
        ([["Total War", "Item", 4, 4, 1], ["Total", "", "", "", 45]], []),
    ],
)
def test_totals_headings_and_notes_are_no_cards(tmp_path, rows, wrong):
    saving.table(tmp_path / "cards.csv", [*CARDS, *rows])
    assert [each.span.text for each in lint([tmp_path / "cards.csv"])] == wrong


@pytest.mark.parametrize(("numbers", "walkers"), [([21, 8, 6, 4, 3, 2], 21), ([1, 2, 3, 4, 5, 6], 1)])
def test_a_column_headed_number_counts_or_numbers(tmp_path, write, numbers, walkers):
    saving.table(
        tmp_path / "cards.csv", [["Name", "Number"], *zip((row[0] for row in CARDS[1:]), numbers, strict=True)]
    )
    [found] = lint([write("rules.md", "## Components\n\n- 20 Walkers\n")], Options(against=str(tmp_path / "cards.csv")))
    assert f"the game has {walkers}" in found.message


def test_a_date_that_is_meant_as_one_is_read(tmp_path):
    day = datetime.date(2024, 3, 1)
    saving.table(
        tmp_path / "cards.xlsx", [["Cards", day], [*CARDS[0], "Last edited"], *([*row, day] for row in CARDS[1:])]
    )
    assert lint([tmp_path / "cards.xlsx"]) == []


def test_a_readme_does_not_hide_a_document(run, tmp_path, write):
    saving.table(tmp_path / "cards.csv", CARDS)
    write("box/README.md", "Our game.")
    write("box/Rulebook.html", "<p>Shuffle the 45-card deck.")
    assert "the deck has 44" in run("lint", "box", "--against", "cards.csv").stdout


def with_a_text_box(path, total):
    document = docx.Document()
    document.add_paragraph(f"{total} beasts:")
    items = [document.add_paragraph(each, "List Bullet") for each in ("12 Goblins", "8 Ghouls", "4 Trolls")]
    box = "<w:pict><v:shape><v:textbox><w:txbxContent><w:p><w:r><w:t>A tip.</w:t></w:r></w:p></w:txbxContent>"
    names = f'{docx.oxml.ns.nsdecls("w")} xmlns:v="urn:schemas-microsoft-com:vml"'
    items[1]._p.append(docx.oxml.parse_xml(f"<w:r {names}>{box}</v:textbox></v:shape></w:pict></w:r>"))
    document.save(path)


def with_an_item_struck(path, total):
    document = odfdo.Document("text")
    style = odfdo.Style("text", name="gone")
    style.set_properties({"style:text-line-through-style": "solid"}, area="text")
    document.insert_style(style, automatic=True)
    items = odfdo.List(["12 Goblins", "3 Bats", "8 Ghouls", "4 Trolls"])
    items.get_elements(".//text:p")[1].set_span("gone", regex="3 Bats")
    document.body.extend([odfdo.Paragraph(f"{total} beasts:"), items])
    document.save(path)


def in_word(change):
    def save(path, total):
        document = docx.Document()
        document.add_paragraph(f"{total} beasts")
        for each in ("12 Goblins", "8 Ghouls", "4 Trolls"):
            change(document.add_paragraph(each))
        document.save(path)

    return save


def indented_with_hidden_words(paragraph):
    paragraph.paragraph_format.left_indent = docx.shared.Cm(1)
    paragraph.add_run(" and 3 Bats").font.hidden = True


def with_the_mark_of_a_note(path, total):
    document = odfdo.Document("text")
    style = odfdo.Style("text", name="raised")
    style.set_properties({"style:text-position": "super 58%"}, area="text")
    document.insert_style(style, automatic=True)
    document.body.append(line := odfdo.Paragraph(f"{total} beasts: 12 Goblins, 87 Ghouls and 4 Trolls"))
    line.set_span("raised", regex="7")
    document.save(path)


def over_two_pages(path, total):
    """With a running foot, Word's second bullet, and an item that is struck out."""
    page = Canvas(str(path))
    for number, lines in enumerate([[f"- {total} beasts", "o 12 Goblins", "o 3 Bats"], ["o 8 Ghouls", "o 4 Trolls"]]):
        page.drawString(72, 30, "Beasts of the Moor")
        page.drawString(480, 30, f"Page {number + 1}")
        for at, line in enumerate(lines):
            left, foot = 72 + 20 * line.startswith("o"), (760 if number else 200) - 16 * at
            page.drawString(left, foot, line)
            if "Bats" in line:
                page.line(left, foot + 3.5, left + 50, foot + 3.5)
        page.showPage()
    page.save()


def typed(text):
    return lambda path, total: path.write_text(text.replace("TOTAL", str(total)))


@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("box.docx", with_a_text_box),
        ("struck.odt", with_an_item_struck),
        ("indented.docx", in_word(indented_with_hidden_words)),
        ("tabs.docx", in_word(lambda paragraph: setattr(paragraph, "text", f"\t{paragraph.text}"))),
        ("note.odt", with_the_mark_of_a_note),
        ("pages.pdf", over_two_pages),
        ("parts.html", typed("<dl><dt>TOTAL beasts<dd>12 Orcs<dd>12 Imps<dd style='display: none'>3 Bats</dl>")),
        ("docs.html", typed("<ul class=lst-kix_a-0><li>TOTAL beasts</ul><ul class=lst-kix_a-1><li>12 Orcs<li>12 Imps")),
        (
            "merged.html",
            typed(
                "<table><tr><td>Type<td>Card<td>Qty<tr><td rowspan=2>Foe<td>Orc<td>12<tr><td>Imp<td>12"
                "<tr><td colspan=2>Total<td>TOTAL</table>"
            ),
        ),
        (
            "macros.tex",
            typed(
                r"\newcommand{\all}{TOTAL}\def\imp{Imps}\newcommand\piece[2]{\item #1 #2} \all{} beasts:"
                r"\begin{itemize}\piece{12}{Orcs}\iffalse\piece{3}{Bats}\fi\piece{12}{\imp\sout{, 2}}\end{itemize}"
            ),
        ),
        (
            "ruled.tex",
            typed(r"\begin{tabular}{lr}Card&Qty\\Orc&12\\Imp&12\\\cmidrule(r){2-2}Total&TOTAL\end{tabular}"),
        ),
        ("and.md", typed("The box holds TOTAL beasts: 12 Goblins, 8 Ghouls\nand 4 Trolls.")),
        ("count.txt", typed("The box holds these TOTAL beasts: 12 Goblins, 8\nGhouls and 4 Trolls.")),
        ("terms.html", typed("<h2>TOTAL beasts</h2><dl><dt>Goblin<dd>12<dt>Ghoul<dd>8<dt>Troll<dd>4</dl>")),
        (
            "titled.html",
            typed(
                "<table><tr><td colspan=2>Beasts<tr><td>Card<td>Qty<tr><td>Goblin<td>12<tr><td>Card<td>Qty"
                "<tr><td>Troll<td>12<tr><td>Total<td>TOTAL</table>"
            ),
        ),
        (
            "columns.tex",
            typed(
                r"TOTAL beasts:\begin{multicols}{2}"
                r"\begin{itemize}\item 12 Orcs\item 12 Imps\end{itemize}\end{multicols}"
            ),
        ),
        (
            "exported.tex",
            typed(
                r"TOTAL beasts: {\def\cap{none}\begin{longtable}[]{@{}ll@{}}"
                r"Qty & Card\\ 12 & Orc\\ 12 & Imp\end{longtable}}"
            ),
        ),
    ],
)
def test_layout_does_not_come_between_a_total_and_its_parts(tmp_path, name, save):
    for total, found in ((24, []), (25, ["25"])):
        save(tmp_path / f"{total}{name}", total)
        assert [each.span.text for each in lint([tmp_path / f"{total}{name}"])] == found


def test_a_heading_of_variants_needs_no_style(write):
    assert lint([write("rules.txt", "Beasts\n\nA Troll has 6 Health.\n\nVariants\n\nA Troll has 8 Health.")]) == []


def test_headings_may_take_two_rows(tmp_path):
    saving.table(tmp_path / "cards.csv", [["Card Name", "Type", "Stats", "Stats", "Qty"], *CARDS])
    assert lint([tmp_path / "cards.csv"]) == []


def test_macros_that_swell_are_refused(write):
    [found] = lint([write("swell.tex", r"\def\a{" + r"\a " * 99 + r"}\a")])
    assert found.code == "too-large"


def test_pages_that_are_pictures_are_named(run, tmp_path):
    for name, first in (("stamped.pdf", ""), ("partly.pdf", "Each player takes a hand of five cards from the deck.")):
        pages = Canvas(str(tmp_path / name))
        pages.drawString(72, 600, first)
        for _ in range(3):
            pages.drawInlineImage(Image.new("L", (9, 9)), 0, 0, 500, 500)
            pages.drawString(72, 20, "Scanned with the camera of a telephone, by a free program")
            pages.showPage()
        pages.save()
    said = run("lint", "stamped.pdf", "partly.pdf").stdout
    assert "stamped.pdf:1:1: error" in said and "Checked 1 text. partly.pdf has 2 pages with only pictures." in said


def test_what_cannot_be_read_does_not_stop_the_rest(run, tmp_path, write):
    write("rules.md", "12 tokens: 7 red and 4 blue\n")
    write("old.doc", "")
    write("cards.xlsx", "damaged")
    said = run("lint", "old.doc", "rules.md", "--against", "cards.xlsx").stdout
    assert "Save a copy as .docx" in said and "damaged" in said and "stated-count" in said
    assert "cards.xlsx was left out" in run("lint").stdout


def test_hidden_and_unlike_sheets_are_no_decks(run, tmp_path, write):
    sheets = {"Cards": CARDS, "Testers": [["Name", "Email"], ["A", "a@example.org"]], "Old": CARDS[:3]}
    saving.excel(tmp_path / "cards.xlsx", sheets, lambda page: setattr(page, "sheet_state", "hidden"))
    result = run("lint", write("rules.md", "Shuffle the 44-card deck.\n"), "--against", "cards.xlsx")
    assert result.returncode == 0 and "left out: Testers" in result.stdout and "Old is hidden" in result.stdout


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("Shuffle the 40 Zombie cards.", ["40"]),
        ("Zombie deck (40 cards)", ["40"]),
        ("There are 7 Brutes in the deck. There are 8 Runners in the deck.", ["7"]),
        ("The Pistol costs 4. The Brute costs 3.", ["4"]),
        ("There are four kinds: Walkers, Runners, Fatties and Crawlers.", ["Fatties"]),
        ("| Zombie | Cost |\n|-|-|\n| Walker | 1 |\n| Runner | 2 |\n| Fatty | 3 |\n| Crawler | 1 |", ["Fatty"]),
        ("Brutes come last, after the Walkers, Runners, Survivors and Crawlers.", []),
        ("# Components\n\n- 39 Zombie cards\n- 20 Walker miniatures", []),
        ("# Components\n\n- 48 cards (39 Zombie cards, 5 Item cards, 4 reference cards)", []),
        ("# Components\n\n## 29 Miniatures\n\n- 21 Walkers\n- 5 Runners\n- 3 Brutes", []),
        ("Set a Brute aside. Shuffle the 38 Zombie cards.", []),
        ("## Solo mode\n\nThe Brute costs 9.", []),
        ("## Repairs\n\n| Zombie | Cost |\n|-|-|\n| Walker | 4 |\n| Brute | 5 |", []),
        ("# What is in the box\n\n| Component | Quantity |\n|-|-|\n| Zombie cards | 40 |\n| Item cards | 5 |", ["40"]),
        ("A Runner is worth 2 Hit Points.", ["2"]),
        ("Remove 4 Walkers, leaving a 35-card Zombie deck.", []),
    ],
)
def test_the_ways_in_which_a_text_speaks_of_its_cards(tmp_path, write, text, wrong):
    saving.table(tmp_path / "cards.csv", CARDS)
    found = lint([write("rules.md", text)], Options(against=str(tmp_path / "cards.csv")))
    assert [each.span.text for each in found] == wrong


@pytest.mark.parametrize(
    ("rows", "wrong"),
    [
        ("ID,Name,Cost,Power\n1,Boar,3,2\n2,Hog,3,2\n3,Orc,4,4", ["Hog"]),
        ("Name,Suit,Qty\nGuard,Red,2\nGuard,Blue,2\nKing,Red,1", []),
        ("Name,Artist\nImp,Jon Gray\nOrc,Jon Gray\nElf,Jon Gray\nBat,John Gray", []),
        ("Name,Cost\nGoblin Scout,1\nGoblin Cook,2\nGobiln Chief,3", ["Gobiln Chief"]),
    ],
)
def test_columns_are_told_by_what_they_are_for(write, rows, wrong):
    assert [each.span.text for each in lint([write("cards.csv", rows)])] == wrong


def test_a_formula_may_come_to_nothing(tmp_path):
    def add_one(page):
        cell = odfdo.Element.from_tag('<table:table-cell table:formula="of:=&quot;&quot;"><text:p/></table:table-cell>')
        page.set_cell((3, 4), cell)

    saving.open_sheet(tmp_path / "cards.ods", {"Cards": TITLED}, add_one)
    assert "10 in 6" in played(tmp_path, "cards.ods").outcome.reason


def test_a_word_that_a_pdf_breaks_is_joined(tmp_path):
    page = Canvas(str(tmp_path / "rules.pdf"))
    lines = [
        "When the game begins, one of you shuffles the 24-",
        "card deck, and then gives each of the others a deck-",
        "hand.",
    ]
    for at, line in enumerate(lines):
        page.drawString(72, 600 - 14 * at, line)
    page.save()
    assert "the 24-card deck, and then gives each of the others a deckhand." in read_text(tmp_path / "rules.pdf").text


def test_a_page_of_frames_is_named_as_that(write):
    [found] = lint([write("rules.html", '<html><frameset><frame src="one.html"></frameset></html>')])
    assert "only frames" in found.message
