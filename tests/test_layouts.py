"""A total and its parts are found however a program wraps, sets or marks them up."""

import textwrap
import zipfile

import docx
import odfdo
import pytest
import saving
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from reportlab.pdfgen.canvas import Canvas
from rulewright.dsl.documents.workbooks import read_workbook
from rulewright.validator.lint import Options, lint

PARTS = ["12 Goblins", "8 Ghouls", "4 Trolls"]
BEASTS = ["Orcs", "Imps", "Elks", "Bats"]
CARDS = [["Name", "Cost", "Health", "Qty"], ["Goblin", 1, 2, 12], ["Kraken", 3, 4, 8], ["Troll", 2, 6, 4]]


def assert_read(path, save):
    for total, found in ((24, []), (25, ["25"])):
        save(own := path.with_name(f"{total}{path.name}"), total)
        assert [each.span.text for each in lint([own])] == found


def typed(text):
    return lambda path, total: path.write_text(text.replace("TOTAL", str(total)), encoding="utf-8")


@pytest.mark.parametrize("suffix", [".md", ".txt"])
@pytest.mark.parametrize(
    "item",
    [
        "TOTAL Beast Cards: 6 Moor Goblins, 6 Cave Goblins, 8 Grave Ghouls, 3 Bridge Trolls and 1 Troll Queen",
        "TOTAL Beasts (6 Moor Goblin Cards, 6 Cave Goblin Cards, 8 Grave Ghoul Cards, 4 Bridge Troll Cards)",
        "TOTALx BEASTS: 6x Moor Goblin, 6x Cave Goblin, 8x Grave Ghoul, 3x Bridge Troll, 1x Troll Queen",
    ],
)
def test_an_item_may_be_wrapped_at_any_width(tmp_path, item, suffix):
    for width in range(50, 95, 2):
        lines = textwrap.fill(item.replace("TOTAL", "@@"), width, initial_indent="- ", subsequent_indent="  ")
        assert_read(tmp_path / f"{width}{suffix}", typed(f"- 1 board\n{lines}\n- 2 dice\n".replace("@@", "TOTAL")))


def in_word(change):
    def save(path, total):
        document = docx.Document()
        document.add_paragraph(f"{total} beasts", "List Bullet")
        change(document, [document.add_paragraph(each, "List Bullet 2") for each in PARTS])
        document.add_paragraph("2 dice", "List Bullet")
        document.save(path)

    return save


def with_a_field(_, items):
    items[1]._p.append(field := parse_xml(f'<w:fldSimple {nsdecls("w")} w:instr="REF ghouls"/>'))
    field.append(items[1].runs[0]._r)


def struck_twice(_, items):
    items[1].insert_paragraph_before("3 Bats", "List Bullet 2").runs[0].font.double_strike = True


def struck_by_a_style(document, items):
    document.styles.add_style("Gone", docx.enum.style.WD_STYLE_TYPE.CHARACTER).font.strike = True
    items[1].insert_paragraph_before("3 Bats", "List Bullet 2").runs[0].style = "Gone"


def only_indented(_, items):
    for each in items:
        each.style, each.paragraph_format.left_indent = "List Bullet", docx.shared.Cm(2)


def with_a_remark(_, items):
    items[1].insert_paragraph_before("These hunt in packs.").paragraph_format.left_indent = docx.shared.Cm(1.27)


def in_a_pdf(*lines, then=lambda page: None):
    """Each is where it begins, its row, and its words."""

    def save(path, total):
        page = Canvas(str(path))
        for left, row, text in lines:
            page.drawString(left, 600 - 14 * row, text.replace("TOTAL", str(total)))
        then(page)
        page.save()

    return save


def next_section(page):
    page.drawString(72, 500, "Shuffle them all well.")
    page.setFontSize(18)
    page.drawString(72, 530, "Setup")


def in_open_styles(path, total):
    document, style = odfdo.Document("text"), odfdo.Style("text", name="Cut")
    style.set_properties({"style:text-line-through-style": "solid"}, area="text")
    document.insert_style(style)
    items, hidden = odfdo.List([*PARTS, "3 Bats"]), odfdo.Section(name="old")
    items.get_elements(".//text:p")[3].set_span("Cut", regex="3 Bats")
    hidden.set_attribute("text:display", "none")
    hidden.append(odfdo.List(["2 Rats"]))
    document.body.extend([odfdo.Paragraph(f"{total} beasts:"), items, hidden])
    document.save(path)


def watermark(page):
    page.translate(60, 540)
    page.rotate(30)
    page.setFontSize(12)
    page.drawString(0, 0, "DRAFT 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7")


LISTED = [(72, 0, "TOTAL beasts:"), *((72, at, f"- {each}") for at, each in enumerate(PARTS, 1))]
ABOVE = [(72, -at, "The moor is dark and wide and wet.") for at in (2, 3, 4)]
TABLED = [["TOTAL beasts:"], [], ["Card", "Qty"], ["Orc", "12"], ["Imp", "8"]]
WORDS_PAGE = (
    "<p style='mso-list:l0 level{} lfo1'><![if !supportLists]><span style='mso-list:Ignore'>o </span><![endif]>{}</p>"
)
LAYOUTS = {
    "and.md": typed("TOTAL beasts: 12 Orcs, 8 Imps and\n4 Elks."),
    "long-lead.txt": typed("- TOTAL beasts that haunt the moor, all with green backs\n  12 Orcs\n  8 Imps\n  4 Elks\n"),
    "pasted.txt": typed("•\tTOTAL beasts\no\t12 Orcs\no\t12 Imps\n•\t2 dice\n"),
    "leaders.txt": typed("Beasts\n======\nOrcs ...... 12\nImps ...... 8\nElks ...... 4\nTotal ..... TOTAL\n"),
    "capital.md": typed("The box holds TOTAL beasts: 12 Moor Goblins, 8 Old\nGhouls and 4 Trolls. Shuffle them."),
    "narrow.txt": typed("It is played with a box of TOTAL\nbeasts: 12 Goblins, 8 Grave\nghouls and 4 Trolls."),
    "abreast.txt": typed("There are TOTAL beasts:\n  12 Orcs    8 Imps\n   3 Elks    1 Bat\n"),
    "remark.md": typed("TOTAL beasts:\n\n- 12 Orcs\n- 8 Imps\n\n  Keep 2 of these hidden.\n\n- 4 Elks\n"),
    "caption.md": typed("TOTAL beasts:\n\n- 12 Orcs\n- 8 Imps\n\nFigure 1: An Imp\n\n- 4 Elks\n"),
    "boxes.txt": typed("TOTAL beasts:\n☐ 12 Orcs\n☐ 12 Imps\n"),
    "option.tex": typed(
        r"\newcommand{\beast}[2][4]{\item #1~#2}TOTAL beasts:\begin{itemize}\itemsep0em"
        r"\beast[12]{Orcs}\item \qty[mode=text]{8}{Imps}\beast{Elks}\end{itemize}"
    ),
    "styled.odt": in_open_styles,
    "cells.pdf": in_a_pdf(
        (72, -2, "The moor is dark and wide."),
        LISTED[0],
        *((72 + 200 * (at // 2), 1 + at % 2, f"- 6 {each} of the moor") for at, each in enumerate(BEASTS)),
        then=next_section,
    ),
    "field.docx": in_word(with_a_field),
    "twice.docx": in_word(struck_twice),
    "style.docx": in_word(struck_by_a_style),
    "indent.docx": in_word(only_indented),
    "remark.docx": in_word(with_a_remark),
    "class.html": typed(
        "<style>.c3{text-decoration:line-through}</style>TOTAL beasts:<ul><li>12 Orcs<li class=c3>3 Bats<li>12 Imps"
    ),
    "word.html": typed("".join(map(WORDS_PAGE.format, (1, 2, 2, 1), ("TOTAL beasts", "12 Orcs", "12 Imps", "2 dice")))),
    "links.tex": typed(r"TOTAL beasts: \href{http://a.example}{12 Orcs}, \hyperref[s:2]{8 Imps} and \mbox{4} Elks."),
    "faces.tex": typed(r"TOTAL beasts: \textsf{12 Orcs}, \texttt{8}\textsuperscript{1} Imps and 4 Elks."),
    "merged.tex": typed(
        r"\begin{tabular}{llr}\rowcolor{gray!20}Type&Card&Qty\\\multirow{2}{*}{Foe}&Orc&12\\&Imp&12\\"
        r"\multicolumn{2}{l}{Total}&TOTAL\end{tabular}"
    ),
    "own.tex": typed(
        r"\newenvironment{parts}{\begin{itemize}}{\end{itemize}}\begin{tcolorbox}[colback=blue!5]TOTAL beasts:"
        r"\begin{parts}\item 12 Orcs\item 12 Imps\end{parts}\end{tcolorbox}"
    ),
    "and.pdf": in_a_pdf((72, 0, "TOTAL beasts: 12 Orcs, 8 Imps and"), (72, 1, "4 Elks.")),
    "watermark.pdf": in_a_pdf(*LISTED, then=watermark),
    "shadow.pdf": in_a_pdf(*LISTED, *((left + 0.6, row + 0.04, text) for left, row, text in LISTED)),
    "abreast.pdf": in_a_pdf(LISTED[0], *((72 + 150 * at, 1, f"- {each}") for at, each in enumerate(PARTS))),
    "unruled.pdf": in_a_pdf(
        *(
            (72 + 70 * column, row, str(cell))
            for row, cells in enumerate([*CARDS, ["Total", "", "", "TOTAL"]])
            for column, cell in enumerate(cells)
        )
    ),
    "counts-last.pdf": in_a_pdf(
        (72, 0, "• TOTAL beasts: Moor Goblin 6, Cave Goblin"),
        (82, 1, "6, Grave Ghoul 4, Imp 4, Old Bridge Troll"),
        (82, 2, "3, Troll Queen 1"),
    ),
    "two-pages.pdf": in_a_pdf(
        *((72 + 90 * column, row, cell) for row, cells in enumerate(TABLED) for column, cell in enumerate(cells)),
        then=lambda page: (page.showPage(), page.drawString(72, 700, "Troll"), page.drawString(162, 700, "4")),
    ),
    "columns.pdf": in_a_pdf(
        *ABOVE,
        (72, 0, "• TOTAL beasts"),
        (90, 1, "- 12 Goblins"),
        *((330, at - 4, f"- {each} of the moor") for at, each in enumerate(PARTS[1:])),
    ),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_layout_does_not_hide_a_part(tmp_path, name):
    assert_read(tmp_path / name, LAYOUTS[name])


@pytest.mark.parametrize(
    "text",
    [
        "24 cards:\n12 Orc cards\n8 Imp cards\n4 Elk cards\n4 pawns\n2 dice\n",
        "24 cards:\n\n- 12 Orc cards\n- 8 Imp cards\n\nSee the appendix for more.\n\n- 4 Elk cards\n",
    ],
)
def test_a_list_whose_end_is_unclear_may_end_where_it_adds_up(write, text):
    assert lint([write("rules.txt", text)]) == []


def test_a_picture_does_not_count_towards_what_a_file_unpacks_to(tmp_path):
    saving.word(path := tmp_path / "rules.docx")
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/media/map.emf", bytes(20_000_001))
    assert {each.code for each in lint([path])} == {"stated-count"}


def test_a_value_that_is_struck_out_beside_its_successor_is_not_read(tmp_path):
    def in_excel(page):
        page["D2"] = CellRichText(TextBlock(InlineFont(strike=True), "1"), "2")

    saving.excel(tmp_path / "cards.xlsx", {"Cards": CARDS[:2]}, in_excel)
    document = odfdo.Document("spreadsheet")
    style = odfdo.Style("text", name="gone")
    style.set_properties({"style:text-line-through-type": "single"}, area="text")
    document.insert_style(style, automatic=True)
    cell = '<table:table-cell><text:p><text:span text:style-name="gone">1</text:span>2</text:p></table:table-cell>'
    document.body.clear()
    document.body.append(
        odfdo.Element.from_tag(f"<table:table><table:table-row>{cell}</table:table-row></table:table>")
    )
    document.save(tmp_path / "cards.ods")
    assert read_workbook(tmp_path / "cards.xlsx")[0].endswith("Goblin,1,2,2\n")
    assert read_workbook(tmp_path / "cards.ods")[0] == "2\n"


@pytest.mark.parametrize(
    "sheets",
    [
        {"Cards": [["Card", "Stats", "Stats", "Stats"], *CARDS]},
        {"Cards": CARDS, "Cards (old)": [CARDS[0], ["Goblin", 1, 3, 20], ["Kraken", 3, 4, 2]]},
    ],
)
def test_a_band_or_a_draft_is_no_part_of_a_list_of_cards(tmp_path, write, sheets):
    saving.excel(tmp_path / "cards.xlsx", sheets)
    text = write("rules.md", "Shuffle the 24-card deck. A Goblin has 3 Health.")
    assert [each.span.text for each in lint([text], Options(against=str(tmp_path / "cards.xlsx")))] == ["3"]


def test_people_and_addresses_are_not_misspelt(tmp_path, write):
    saving.table(tmp_path / "cards.csv", CARDS)
    text = write("rules.md", "Art by A. Kracken.\n\nAsk @kracken or see kracken.games.\n\nWin the game by a Kracken.")
    found = lint([text], Options(against=str(tmp_path / "cards.csv")))
    assert [each.span.line for each in found if each.code == "spelling"] == [5]


def test_what_was_not_read_is_named(run, tmp_path, write):
    write("book/rules.tex", r"\begin{document}\input{parts}\end{document}")
    write("book/parts.tex", "2 dice")
    assert "takes in parts.tex" in run("lint", "book/rules.tex").stdout
    assert "takes in" not in run("lint", "book/rules.tex", "book/parts.tex").stdout
    write("book/rules.md", "2 dice")
    saving.excel(tmp_path / "cards.xlsx", {"Red": CARDS, "Blue": CARDS})
    said = " ".join(run("lint", "book", "--against", "cards.xlsx").stdout.split())
    assert "export, and left out: rules.tex" in said and "Red and Blue name the same cards" in said


def test_a_heading_that_nothing_marks_is_no_card(tmp_path, write):
    saving.table(tmp_path / "cards.csv", CARDS)
    notes = "".join(f"{name}: it is worth keeping for the last round.\n\n" for name in ("Goblin", "Kraken", "Troll"))
    text = write("rules.txt", f"Moor\n\n2. Dealing\n\nGive each player some of the cards.\n\n{notes}Winning\n\n{notes}")
    assert lint([text], Options(against=str(tmp_path / "cards.csv"))) == []


def test_a_colour_is_a_player_whose_numbers_change(write):
    assert lint([write("rules.txt", "Red has 2 Health.\n\nRed has 3 Health.")]) == []


def test_a_total_that_takes_in_other_things_is_only_doubted(write):
    text = write("rules.txt", "CONTENTS\n\n20 Zombies\n\n- 8 green Zombies\n- 12 spare Zombies\n")
    assert "error" not in [each.severity for each in lint([text], Options(against="zombie-kidz"))]


def test_a_row_may_be_cut_in_two_by_the_end_of_a_page(tmp_path):
    cards = [*CARDS[:3], ["Old Troll", 2, 6, 4]]
    saving.table(tmp_path / "cards.csv", cards)
    page = Canvas(str(tmp_path / "rules.pdf"))
    for rows in ([*CARDS[:3], ["Old", 2, 7, 4]], [CARDS[0], ["Troll"]]):
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                page.drawString(72 + 70 * column, 500 - 14 * row, str(cell))
        page.showPage()
    page.save()
    found = lint([tmp_path / "rules.pdf"], Options(against=str(tmp_path / "cards.csv")))
    assert [(each.code, each.span.text) for each in found] == [("differs-from-game", "7")]
