"""Saves rulebooks in other formats with the programs that people use, and compares lint's findings with the Markdown's.

Run `python benchmarks/formats.py FOLDER`. It needs pandoc, LibreOffice and pdflatex. Each book is saved as it stands,
and again with one added to each total that adds up.
"""

import argparse
import re
import subprocess
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from rulewright.validator.lint import lint
from rulewright.validator.prose.text import Text, read_text

BY_PANDOC = {
    "Markdown, wrapped at 60": ("wrapped.md", "--to=gfm", "--columns=60"),
    "Plain text, wrapped at 72": ("plain.txt", "--to=plain"),
    "Word": ("word.docx",),
    "OpenDocument": ("open.odt",),
    "HTML": ("page.html",),
    "LaTeX": ("one.tex",),
}
BY_LIBREOFFICE = {"PDF, by LibreOffice": "pdf", "HTML, by LibreOffice": "html", "Plain text, by LibreOffice": "txt"}


def altered(source):
    text = source.text
    for span in sorted(
        (each.stated.span for each in Text(source).totals if each.stated.text.isdecimal() and each.value in each.sums),
        key=lambda each: -each.start,
    ):
        text = f"{text[: span.start]}{int(span.text) + 1}{text[span.end :]}"
    return text


def saved(folder):
    def run(*command):
        subprocess.run(command, cwd=folder, capture_output=True, check=False)

    for name, *options in BY_PANDOC.values():
        run("pandoc", "--from=gfm+hard_line_breaks", "--standalone", *options, "book.md", "--output", name)
    for suffix in BY_LIBREOFFICE.values():
        run("soffice", f"-env:UserInstallation={folder.as_uri()}/own", "--convert-to", suffix, "word.docx")
    # LaTeX's long tables do not go in two columns.
    tex = (folder / "one.tex").read_text().replace("]{article}", "twocolumn]{article}").replace("\\endhead", "")
    (folder / "two.tex").write_text(re.sub(r"(begin|end)\{longtable\}(\[\])?", r"\1{tabular}", tex))
    for name in ("one.tex", "one.tex", "two.tex"):
        run("pdflatex", "-interaction=batchmode", name)
    return {
        **{title: name for title, (name, *_) in BY_PANDOC.items()},
        **{title: f"word.{suffix}" for title, suffix in BY_LIBREOFFICE.items()},
        **{"PDF, by pdflatex": "one.pdf", "The same, in two columns": "two.pdf", "": "book.md"},
    }


def findings(text):
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "book.md").write_text(re.sub(r"!\[[^\]]*\]\([^)]*\)", "", text))
        paths = {title: Path(scratch, name) for title, name in saved(Path(scratch)).items()}
        return {title: Counter((each.code, each.span.text) for each in lint([path])) for title, path in paths.items()}


def compared(path, shows):
    sound, wrong = (findings(each) for each in (read_text(path).text, altered(read_text(path))))
    rows = {}
    for title in filter(None, sound):
        new, lost = sound[title] - sound[""], wrong[""] - wrong[title]
        rows[title] = Counter(new=new.total(), lost=lost.total(), wanted=wrong[""].total())
        if shows and (new or lost):
            print(f"{path.name}, {title}: new {[*new]}, lost {[*lost]}", flush=True)
    return rows


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--differences", action="store_true", help="show each finding that is new or lost")
    given = parser.parse_args()
    paths = [each for each in sorted(given.folder.glob("*.md")) if each.stem != "README"]
    with ProcessPoolExecutor() as pool:
        books = list(pool.map(partial(compared, shows=given.differences), paths))
    print("| Format | New findings | Findings kept |\n|---|--:|--:|")
    for title in books[0]:
        own = sum((each[title] for each in books), Counter())
        print(f"| {title} | {own['new']} | {own['wanted'] - own['lost']} of {own['wanted']} |")


if __name__ == "__main__":
    main()
