"""Runs Typst on our own templates. An author's text reaches them only as data, so it is never read as markup."""

from __future__ import annotations

import json
import re
import shutil
import tempfile
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, cast

import typst

from ...dsl.diagnostics import Diagnostic, UsageError
from ...dsl.sources import Source, Span, printable
from ...dsl.wording import listed
from .pictures import Pictures, refusal

Format = Literal["pdf", "svg", "png"]
# The machine's own fonts are never used, so the same input gives the same file anywhere.
FONT = "Libertinus Serif"
# In millimetres.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
_FONT_SUFFIXES, _MOST_MISSING = (".ttf", ".otf", ".ttc", ".otc"), 5
# A word with no end would run off the page, so it may break after so many letters.
_ENDLESS = re.compile(r"\S{24}(?=\S{4})")


@dataclass
class Printed:
    """One file, or for pictures one for each page."""

    files: list[bytes]
    warnings: list[Diagnostic] = field(default_factory=list[Diagnostic])


class Press:
    """Typst can read nothing but this folder."""

    def __init__(self, folder: Path, pictures: Pictures, fonts: Sequence[Path]) -> None:
        self.folder, self.pictures, self._texts = folder, pictures, list[str]()
        for template in Path(__file__).parent.glob("*.typ"):
            shutil.copy(template, folder)
        for picture in pictures.by_name.values():
            (folder / picture.file).write_bytes(picture.content)
        (folder / "fonts").mkdir()
        for at, font in enumerate(fonts):
            if font.suffix.lower() not in _FONT_SUFFIXES or not font.is_file():
                raise UsageError(
                    f"--font takes a file that ends in {listed(_FONT_SUFFIXES, 'or')}, and {font} is not one."
                )
            shutil.copy(font, folder / "fonts" / f"{at}{font.suffix.lower()}")
        self._fonts = typst.Fonts(include_system_fonts=False, font_paths=[str(folder / "fonts")])

    def drawing(self, svg: str) -> str:
        """The name under which a template finds it."""
        name = f"drawing-{len(list(self.folder.glob('drawing-*')))}.svg"
        (self.folder / name).write_text(svg, encoding="utf-8")
        self._texts.append(svg)
        return name

    def _compiler(self, template: str, data: object) -> typst.Compiler:
        (self.folder / "data.json").write_text(json.dumps(_breakable(data, self._texts)), encoding="utf-8")
        return typst.Compiler(str(self.folder / f"{template}.typ"), root=str(self.folder), font_paths=self._fonts)

    def notes(self, template: str, data: object) -> list[Any]:
        """What the template says of how things fitted."""
        with self._blaming_pictures():
            return json.loads(self._compiler(template, data).query("<note>", field="value"))

    def set(self, template: str, data: object, format: Format = "pdf", ppi: float = 200) -> list[bytes]:
        with self._blaming_pictures():
            pages = self._compiler(template, data).compile(format=format, ppi=ppi)
        return [pages] if isinstance(pages, bytes) else pages or []

    @contextmanager
    def _blaming_pictures(self) -> Generator[None]:
        try:
            yield
        except typst.TypstError:
            for name, picture in self.pictures.by_name.items():
                try:
                    self._compiler("trial", {"pictures": [picture.file], "letters": []}).compile(format="pdf")
                except typst.TypstError as error:
                    raise refusal(
                        "missing-file", f'I cannot read the picture "{name}": {error.message}.', picture.span
                    ) from None
            raise

    def missing_glyphs(self, sources: Iterable[Source]) -> Iterator[Diagnostic]:
        """Of all that has been set. An archival PDF may have no blank boxes, so Typst names what it lacks."""
        letters, sources = (
            sorted({each for text in self._texts for each in text if not each.isascii() and each.isprintable()}),
            list(sources),
        )
        try:
            self._compiler("trial", {"pictures": [], "letters": letters}).compile(
                format="pdf", pdf_standards="a-2b", timestamp=0
            )
            return
        except typst.TypstError as error:
            missing = [
                each for each in letters if each in error.diagnostic or f"\\u{{{ord(each):x}}}" in error.diagnostic
            ]
        places: dict[tuple[Source, int], list[Span]] = {}
        for letter in missing:
            source = next((each for each in sources if letter in each.text), sources[0])
            span = Span(source, start := max(source.text.find(letter), 0), start + 1)
            places.setdefault((source, span.line), []).append(
                span if letter in source.text else Span(Source("", letter), 0, 1)
            )
        for (source, _), spans in places.items():
            named = [f"`{each.text}` (U+{ord(each.text):04X})" for each in spans[:_MOST_MISSING]]
            lacking = listed(named + ["others"] * bool(spans[_MOST_MISSING:]), "or")
            message = f"No font has {lacking}, so a box is printed in its place."
            where = spans[0] if spans[0].source is source else source.top
            yield Diagnostic(
                "missing-glyph", message, where, "Give a font that has it with `--font FILE`.", severity="warning"
            )


@contextmanager
def press(pictures: Pictures, fonts: Sequence[Path]) -> Generator[Press]:
    with tempfile.TemporaryDirectory() as folder:
        yield Press(Path(folder), pictures, fonts)


def _breakable(data: object, texts: list[str]) -> object:
    if isinstance(data, str):
        texts.append(text := printable(data))
        return _ENDLESS.sub("\\g<0>\u200b", text)
    if isinstance(data, dict):
        return {key: _breakable(value, texts) for key, value in cast("dict[str, object]", data).items()}
    return [_breakable(each, texts) for each in cast("list[object]", data)] if isinstance(data, list | tuple) else data
