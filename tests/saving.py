"""Saves one rulebook, and one table, in each format, where it can by a library other than the one that reads it."""

import json
from html import escape

# A heading, a paragraph, an item with its depth, or a table.
BOOK = [
    ("h", "Components"),
    (1, "12 tokens: 7 zombies and 4 locks"),
    (1, "30 item cards:"),
    (2, "14 Ropes"),
    (2, "10 Maps"),
    (2, "5 Lanterns"),
    (1, "60 cubes (12 each in 5 colours)"),
    (1, "4 player pawns"),
    ("h", "Setup"),
    ("p", "Put the board in the middle of the table, where everyone can reach it, and give each player a pawn. " * 3),
    (
        "p",
        "The bag that stands beside the board holds 20 gems (9 red gems, 6 blue gems and 4 green gems) at the start.",
    ),
    ("table", [["Card", "Count"], ["Ogre", "3"], ["Imp", "6"], ["Total", "10"]]),
    ("h", "Play"),
    *[("p", "Take turns, going to the left, until the last card is drawn and nobody has a move left to make.")] * 12,
    ("p", "At the end, turn over the 16 bonus tiles (8 gold, 4 silver and 3 bronze) and score them."),
]
# Stated, and what the parts make.
WRONG_TOTALS = [(12, 11), (30, 29), (20, 19), (10, 9), (16, 15)]


def markdown(path):
    def block(form, text):
        if form == "table":
            return "\n" + "".join(f"| {' | '.join(row)} |\n" for row in [text[0], ["--", "--"], *text[1:]]) + "\n"
        return {"h": f"\n## {text}\n\n", "p": f"{text}\n\n"}.get(form) or f"{'  ' * (form - 1)}- {text}\n"

    path.write_text("".join(block(*each) for each in BOOK))


def nested(begin, end, block):
    depth = 0
    for form, text in BOOK:
        wanted = form if isinstance(form, int) else 0
        yield from [begin] * (wanted - depth) + [end] * (depth - wanted)
        depth = wanted
        yield block(form, text)


def html(path):
    def block(form, text):
        if form == "table":
            return "<table>" + "".join("<tr>" + "".join(f"<td>{each}" for each in row) for row in text) + "</table>"
        text = escape(text).replace("12 tokens", "<b>12</b>&nbsp;tokens")
        return {"h": f"<h2>{text}</h2>", "p": f"<p>{text}</p>"}.get(form, f"<li>{text}")

    head = "<title>9 dice (1 red, 7 blue)</title><script>'9 dice (1 red, 7 blue)'</script>"
    path.write_text("\n".join([head, *nested("<ul>", "</ul>", block)]))


def latex(path):
    def block(form, text):
        if form == "table":
            rows = "".join(" & ".join(row) + " \\\\ \\hline\n" for row in text)
            return f"\\begin{{tabular}}{{lr}}\n{rows}\\end{{tabular}}"
        text = text.replace("12 tokens", "\\textbf{12}~tokens").replace("(9 red", "% 3 black,\n(9 red")
        return {"h": f"\\section*{{{text}}}", "p": f"{text}\n"}.get(form, f"\\item {text}")

    body = nested("\\begin{itemize}", "\\end{itemize}", block)
    path.write_text("\n".join(["\\documentclass{article}", "\\begin{document}", *body, "\\end{document}"]))


def word(path):
    import docx

    document = docx.Document()
    for form, text in BOOK:
        if form == "table":
            table = document.add_table(len(text), 2)
            for row, cells in zip(table.rows, text, strict=True):
                row.cells[0].text, row.cells[1].text = cells
        else:
            styles = {"h": "Heading 2", "p": "Normal", 1: "List Bullet", 2: "List Bullet 2"}
            document.add_paragraph(text, styles[form])
    document.save(path)


def open_text(path):
    from odfdo import Document, Element

    def block(form, text):
        if form == "table":
            cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
            rows = (f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in text)
            return f"<table:table>{''.join(rows)}</table:table>"
        text = text.replace("12 tokens", "<text:span>12</text:span><text:s/>tokens")
        plain = {"h": f'<text:h text:outline-level="2">{text}</text:h>', "p": f"<text:p>{text}</text:p>"}
        return plain.get(form, f"<text:list-item><text:p>{text}</text:p></text:list-item>")

    body = "".join(nested("<text:list>", "</text:list>", block))
    body = body.replace("</text:list-item><text:list>", "<text:list>")
    body = body.replace("</text:list><text:list-item>", "</text:list></text:list-item><text:list-item>")
    document = Document("text")
    document.body.append(Element.from_tag(f"<text:section>{body}</text:section>"))
    document.save(path)


def pdf(path, columns=1):
    from reportlab.lib.styles import ParagraphStyle
    from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate, Paragraph, Table

    def block(form, text):
        if form == "table":
            return Table(text, style=[("GRID", (0, 0), (-1, -1), 0.5, "black")])
        if isinstance(form, int):
            return Paragraph(text, ParagraphStyle("item", leftIndent=14 * form, bulletIndent=14 * form - 10), "•")
        size = 15 if form == "h" else 10
        return Paragraph(text, ParagraphStyle(form, fontSize=size, leading=size * 1.2, spaceBefore=8, spaceAfter=8))

    frames = [Frame(40 + at * 210, 40, 420 / columns - 10, 260) for at in range(columns)]
    document = BaseDocTemplate(str(path), pagesize=(500, 340), pageTemplates=[PageTemplate(frames=frames)])
    document.build([block(*each) for each in BOOK])


TEXTS = {
    "rules.md": markdown,
    "rules.html": html,
    "rules.tex": latex,
    "rules.docx": word,
    "rules.odt": open_text,
    "rules.pdf": pdf,
    "columns.pdf": lambda path: pdf(path, columns=2),
}


def excel(path, sheets, then=lambda page: None):
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        page = book.create_sheet(name)
        for row in rows:
            page.append(row)
    then(page)
    book.save(path)


def open_sheet(path, sheets, then=lambda page: None):
    from odfdo import Document, Table

    document = Document("spreadsheet")
    document.body.clear()
    for name, rows in sheets.items():
        document.body.append(page := Table(name))
        page.set_values(rows)
    then(page)
    document.save(path)


def table(path, rows):
    if path.suffix == ".json":
        path.write_text(json.dumps([dict(zip(rows[0], row, strict=False)) for row in rows[1:]], indent="\t"))
    elif path.suffix == ".csv":
        path.write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
    else:
        (excel if path.suffix == ".xlsx" else open_sheet)(path, {"Cards": rows})
