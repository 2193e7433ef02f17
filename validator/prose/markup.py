"""Reads Markdown, MediaWiki and plain text into passages."""

from __future__ import annotations

import re
from collections.abc import Iterator
from html import unescape
from typing import Any

from ...dsl.diagnostics import Diagnostic, RulesetError
from ...dsl.library import MARKDOWN, WIKI
from ...dsl.limits import UNCLOSED_MARKUP
from ...dsl.sources import Source
from .passages import Passage, Words
from .plain_tables import A_RULE, SPACED_CELL, cells_in, lines_in_columns
from .titles import with_titles
from .wrapping import unwrapped

# Word pastes a bullet with a tab after it. Its second is the letter o, and its third a section sign.
_BULLET = re.compile(
    r"[-*•◦▪‣·–—+●○■□☐◆❖➢➤►\uf000-\uf0ff] +|•|(\d{1,2}|[a-h])[.)] +|[-*◦▪·●○■o§\uf0a7\uf0b7]\t(?!.*\t)|o +(?=\d)"
)
_INNER_BULLETS = {"o": 1, "◦": 1, "○": 1, "§": 2, "\uf0a7": 2}
_IN_CAPITALS = re.compile(r"[A-Z][A-Z &'-]{3,40}")
_A_COUNTED_NAME = re.compile(r"\d{1,3} ?[x×]? +[^\W\d][\w'’ !-]*|[^\W\d][\w'’ !-]* [x×] ?\d{1,3}")
_ENTRIES_ABREAST = re.compile(r"\d{1,3}x?(?: [^\W\d]\S*)++(?:[ \t]{2,}+\d{1,3}x?(?: [^\W\d]\S*)++){1,3}")
_LEADER = re.compile(r"(?<=[^\s.…]) *+(?:[.…] ?){4,}+(?=\d+$)")
_OTHER_RULES = re.compile(
    r"(?=[A-Z])(?i:([\w-]+ ){0,2}(variants?|variations?|(optional|advanced|house|solo) (rules|mode|game|play))):?"
)
_UNREAD_TAGS = ("ref", "math", "gallery", "code", "syntaxhighlight", "source", "references")


def read_passages(source: Source, with_code: bool = False) -> list[Passage]:
    """A wiki page or a README is often saved as .txt, so that is told by its headings."""
    name = source.name.lower()
    if source.places:
        found = list(_document(source))
    elif name.endswith(WIKI) or (not name.endswith(MARKDOWN) and re.search(r"(?m)^==+[^=\n]+==+ *$", source.text)):
        found = _Wiki(source).passages
    elif name.endswith(MARKDOWN) or re.search(r"(?m)^#{2,4} \w", source.text):
        found = list(_markdown(source, with_code))
    else:
        found = list(_plain(source))
    return with_titles([each for each in unwrapped(found) if each.text])


def _space(source: Source, offset: int) -> Words:
    return Words(source, " ", (offset,))


def _row(source: Source, cells: list[Words], header: Passage | None) -> Passage:
    parts = [each for cell in cells if cell.text for each in (cell, _space(source, cell.offsets[-1]))]
    return Passage("row", Words.joined(source, parts).cut(0), cells=cells, header=header)


def _line(words: Words, margin: int = 0) -> Passage:
    """A bullet that was typed as a character makes an item, in any markup."""
    if leader := _LEADER.search(words.text):
        colon = Words(words.source, ": ", words.offsets[leader.start() : leader.start() + 2])
        words = Words.joined(words.source, [words.cut(0, leader.start()), colon, words.cut(leader.end())])
    if bullet := _BULLET.match(words.text):
        depth = margin + 1 + _INNER_BULLETS.get(words.text[0], 0)
        return Passage("item", words.cut(bullet.end()), depth, is_numbered=bool(bullet[1]))
    # Bold type or a blank line is all that marks many a heading. It matters where the numbers under it may differ.
    return Passage("heading", words, 6) if _OTHER_RULES.fullmatch(words.text) else Passage("line", words, margin)


def _margins(lines: list[str]) -> list[int]:
    """Counts that are set flush right are of one list, though the shorter begin further in."""
    margins, edge = list[int](), None
    for line in (each.expandtabs(4) for each in lines):
        count = re.match(r" *\d{1,3}(?=[ x×])", line)
        margins.append(margins[-1] if count and count.end() == edge else len(line) - len(line.lstrip()))
        edge = count.end() if count and not line.rstrip().endswith(":") else None
    return margins


def _plain(source: Source) -> Iterator[Passage]:
    header: Passage | None = None
    lines = source.text.split("\n")
    lined_up, margins = lines_in_columns(lines), _margins(lines)
    for number, start in enumerate(source.line_starts, 1):
        text = re.sub(r"(?i)(#|<!--) *lint *:.*", "", source.line_text(number))
        whole = Words.at(source, start, start + len(text))
        words, below = whole.cut(0), source.line_text(min(number + 1, len(source.line_starts)))
        if A_RULE.fullmatch(text):
            header = header if text.strip() else None
        elif _ENTRIES_ABREAST.fullmatch(words.text):
            header = None
            entries = (words.cut(*each.span()) for each in SPACED_CELL.finditer(words.text))
            yield from (_line(each, margins[number - 1]) for each in entries)
        elif (cells := cells_in(whole, header, number in lined_up))[1:] and not _BULLET.match(words.text):
            row = _row(source, cells, header)
            header = header or row
            yield row
        else:
            header, margin = None, margins[number - 1]
            # With a number, it is a title and no item if it stands by itself.
            is_alone = not re.match(r"\d", below) and (number == 1 or not source.line_text(number - 1).strip())
            unnumbered = re.sub(r"^\d{1,2}[.)] +", "", text) if is_alone else text
            is_title = re.fullmatch(r" *(={3,}|-{3,}) *", below) or _IN_CAPITALS.fullmatch(unnumbered.strip())
            yield Passage("heading", words, 2) if is_title and not margin else _line(words, margin)


def _document(source: Source) -> Iterator[Passage]:
    """Text that was drawn out of a document has one layout, whatever its format was."""
    header: Passage | None = None
    for found in re.finditer(r"(?m)^( *)(#+ |- |1\. |│ )?(.*)", source.text):
        words, mark, depth = Words.at(source, *found.span(3)), found[2] or "", len(found[1]) // 2
        if mark == "│ ":
            row = _row(source, [words.cut(*each.span(1)) for each in re.finditer("([^│]*)│", words.text)], header)
            # A title may span a table's top, and its headings come again where it runs on in another column.
            if not header and row.cells[1:] and not any(each.text for each in row.cells[1:]):
                yield Passage("line", row.cells[0])
            elif not header or row.text != header.text:
                header = header or row
                yield row
            continue
        header = None
        if mark.startswith("#"):
            yield Passage("heading", words, len(mark) - 1)
        else:
            yield Passage("item", words, depth + 1, is_numbered=mark == "1. ") if mark else _line(words, depth)


def _markdown(source: Source, with_code: bool) -> Iterator[Passage]:
    from markdown_it import MarkdownIt

    lists: list[bool] = []
    starts_item, heading, cursor = False, 0, 0
    cells: list[Words] | None = None
    header: Passage | None = None
    for token in MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(source.text):
        cursor = max(cursor, source.offset(token.map[0], 0)) if token.map else cursor
        if token.type.endswith("list_open"):
            lists.append(token.type.startswith("ordered"))
        elif token.type.endswith("list_close"):
            lists.pop()
        elif token.type in ("list_item_open", "heading_open", "heading_close"):
            starts_item, heading = token.tag == "li", int(token.tag[1]) if token.type == "heading_open" else 0
        elif token.type in ("table_open", "tr_open"):
            cells, header = [], None if token.tag == "table" else header
        elif token.type == "tr_close" and cells is not None:
            row, cells = _row(source, cells, header), None
            header = header or row
            yield row
        elif token.type in ("fence", "code_block") and token.map and token.info in ("", "text", "txt"):
            yield from _listed_as_code(source, range(token.map[0] + 1, token.map[1] + 1))
        elif token.type == "inline":
            limit = source.offset(token.map[1], 0) if token.map and token.map[1] < len(source.line_starts) else None
            for child in token.children or () if with_code else ():
                child.type = child.type.replace("code_inline", "text")
            lines, cursor = _inline(source, token.children or [], cursor, limit or len(source.text))
            if cells is not None:
                cells.append(lines[0])
            elif heading:
                yield Passage("heading", lines[0], heading)
            else:
                for words in lines:
                    item = Passage("item", words, len(lists), is_numbered=any(lists[-1:]))
                    yield item if starts_item else _line(words, len(lists))
                    starts_item = False


def _listed_as_code(source: Source, numbers: range) -> list[Passage]:
    """A block of code in which most lines are a count and a name is a list."""
    texts = {source.offset(number - 1, 0): source.line_text(number) for number in numbers}
    texts = {start: text for start, text in texts.items() if text.strip(" `~")}
    if sum(bool(_A_COUNTED_NAME.fullmatch(each.strip())) for each in texts.values()) * 4 < len(texts) * 3:
        return []
    lines = (Words.at(source, start, start + len(text)).cut(0) for start, text in texts.items())
    return [*map(_line, lines, _margins([*texts.values()]))]


def _inline(source: Source, children: list[Any], cursor: int, limit: int) -> tuple[list[Words], int]:
    """The parser keeps no columns, so each run of text is looked for in the file, in order."""
    lines: list[list[Words]] = [[]]
    is_struck = False
    for child in children:
        is_struck = child.type == "s_open" or (is_struck and child.type != "s_close")
        if child.type in ("softbreak", "hardbreak"):
            lines.append([])
        elif child.type == "link_close" and (address := re.compile(r"\]\([^)]*\)").search(source.text, cursor, limit)):
            cursor = address.end() if address.start() - cursor < 4 else cursor
        elif child.type in ("text", "code_inline", "html_inline", "image"):
            at = source.text.find(child.content, cursor, limit)
            offsets: list[int] = list(range(at, at + len(child.content))) if at >= 0 else []
            for character in child.content if at < 0 else "":
                # An escape or an entity is written differently from how it reads.
                found = source.text.find(character, cursor, min(cursor + 12, limit))
                cursor = found + 1 if found >= 0 else cursor
                offsets.append(max(cursor - 1, 0))
            cursor = offsets[-1] + 1 if offsets else cursor
            if child.type == "text" and not is_struck:
                lines[-1].append(Words(source, child.content, tuple(offsets)))
            elif offsets and child.content.startswith("<br"):
                lines[-1].append(_space(source, offsets[0]))
    return [Words.joined(source, each).cut(0) for each in lines], cursor


def _refuse_if_left_open(source: Source) -> None:
    """The parser reads on to the end of the text for each one."""
    text = source.text
    tags = r"(?!(?:br|hr|wbr|img|li|t[dhr]|d[dt])\b)[a-z]+\b"
    unclosed = len(re.findall(rf"<{tags}[^<>]*(?<!/)>", text)) - len(re.findall(rf"</{tags}", text))
    unclosed += sum(max(text.count(a) - text.count(b), 0) for a, b in (("{{", "}}"), ("{|", "|}"), ("[[", "]]")))
    if unclosed > UNCLOSED_MARKUP:
        message = f"It leaves more than {UNCLOSED_MARKUP} templates, tables, links or tags open."
        raise RulesetError([Diagnostic("too-large", message, source.top)])


class _Wiki:
    """The parser's nodes spell the text exactly, so their lengths give their places."""

    def __init__(self, source: Source) -> None:
        import mwparserfromhell  # pyright: ignore[reportMissingTypeStubs]

        _refuse_if_left_open(source)
        self.source, self.passages = source, list[Passage]()
        self.parts, self.marks, self.is_cell = list[Words](), "", False
        self.header: Passage | None = None
        self.cells: list[Words] = []
        library: Any = mwparserfromhell
        self._read(library.parse(source.text, skip_style_tags=True), 0)
        self._end_line()

    def _read(self, code: Any, offset: int) -> None:
        for node in code.nodes:
            self._node(node, type(node).__name__, offset)
            offset += len(str(node))

    def _within(self, node: Any, inner: Any, offset: int) -> None:
        if inner is not None:
            self._read(inner, offset + str(node).rfind(str(inner)))

    def _apart(self, node: Any, inner: Any, offset: int) -> Words:
        self._end_line()
        self.is_cell = True
        self._within(node, inner, offset)
        words, self.parts, self.is_cell = Words.joined(self.source, self.parts).cut(0), [], False
        return words

    def _node(self, node: Any, sort: str, offset: int) -> None:
        if sort == "Text":
            for found in re.finditer(r"'{2,5}|\n|(?:[^'\n]|'(?!'))+", str(node)):
                if found[0] == "\n":
                    self.parts.append(_space(self.source, offset + found.start())) if self.is_cell else self._end_line()
                elif not found[0].startswith("''"):
                    self.parts.append(Words.at(self.source, offset + found.start(), offset + found.end()))
        elif sort == "Heading":
            self.passages.append(Passage("heading", self._apart(node, node.title, offset), node.level))
        elif sort == "Wikilink" and not re.match(r"(?i)\s*(file|image|category):", str(node.title)):
            self._within(node, node.text or node.title, offset)
        elif sort == "ExternalLink":
            self._within(node, node.title, offset)
        elif sort == "HTMLEntity":
            self.parts.append(Words(self.source, unescape(str(node))[:1].replace("\xa0", " "), (offset,)))
        elif sort == "Tag":
            self._tag(node, str(node.tag).lower(), offset)

    def _tag(self, node: Any, tag: str, offset: int) -> None:
        if tag in ("li", "dd", "dt") and node.wiki_markup:
            self.marks += "" if self.parts and tag == "dd" else str(node.wiki_markup)
            self.parts += [Words.at(self.source, offset, offset + 1)] if self.parts and tag == "dd" else []
        elif tag in ("td", "th"):
            self.cells.append(self._apart(node, node.contents, offset))
        elif tag in ("table", "tr"):
            self._end_row()
            self.header = None if tag == "table" else self.header
            self._within(node, node.contents, offset)
            self._end_row()
        elif tag == "br":
            self.parts.append(_space(self.source, offset)) if self.is_cell else self._end_line()
        elif tag not in _UNREAD_TAGS:
            self._within(node, node.contents, offset)

    def _end_row(self) -> None:
        self._end_line()
        if self.cells:
            self.passages.append(_row(self.source, self.cells, self.header))
            self.header, self.cells = self.header or self.passages[-1], []

    def _end_line(self) -> None:
        words = Words.joined(self.source, self.parts).cut(0)
        if self.marks.strip(";:"):
            self.passages.append(Passage("item", words, len(self.marks), is_numbered=self.marks.endswith("#")))
        else:
            self.passages.append(_line(words, self.marks.count(":")))
        self.parts, self.marks = [], ""
