"""Rulebooks as Word, PDF and the like, tables as workbooks, and a list of cards that has no ruleset."""

import datetime
import json
import re
import sys
import zipfile

import pytest
import rulewright
import saving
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
    from reportlab.pdfgen.canvas import Canvas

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
    assert "Row 6, column 2, holds a date" in refusal(tmp_path, name).message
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
    assert "as many of `Brute`" in found(right.replace("Brutes", "Fatties"))[1]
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
        (["", "Zombie", 4, 4, 1], "missing-value", ""),
        (["Total", "", "", "", "45.0"], "stated-count", "45.0"),
        (["Total", "", "", "", 45], "stated-count", "45"),
    ],
)
def test_a_list_of_cards_alone(tmp_path, row, code, cell):
    saving.table(tmp_path / "cards.csv", [*CARDS, row])
    assert [(each.code, each.span.line, each.span.text) for each in lint([tmp_path / "cards.csv"])] == [(code, 8, cell)]
