"""What LaTeX's common commands take, and what they show, where pylatexenc lacks them or drops their words."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import Any


def _each(names: dict[str, str]) -> dict[str, str]:
    """By name, its arguments as pylatexenc writes them: `{` for one that is required, and `[` for an option."""
    return {name: arguments for arguments, own in names.items() for name in own.split()}


_SHOW_THEIR_LAST = _each(
    {
        "{": "mbox fbox textsf texttt textup textmd textnormal textbf textit textsc emph underline url",
        "{{": "href hypertarget hyperlink",
        "{{{": "multicolumn",
        "*{{{": "resizebox",
        "[{[{[{": "multirow",
        "[{{": "textcolor colorbox rotatebox",
        "[[[{{": "parbox",
        "{[[{": "raisebox",
        "{[{": "scalebox",
        "[[{": "makebox framebox num",
        "*[{": "hyperref makecell thead shortstack caption paragraph subparagraph",
    }
)
# A raised figure would be read as a digit of the number before it.
_SHOW_NOTHING = _each(
    {
        "{": "label index textsuperscript ding pageref ref pagestyle thispagestyle noalign phantom input subfile",
        "{{": "fontsize",
        "{{{": "addcontentsline",
        "[{{": "rule",
        "*[{": "footnote marginpar includegraphics rowcolor cellcolor arrayrulecolor",
        "[": "maketitle footnotemark toprule midrule bottomrule addlinespace pagebreak",
    }
)
_QUANTITIES = _each({"[{{": "qty SI"})
_SIGNS = {
    "\\": "\n",
    "newline": "\n",
    "dotfill": ": ",
    "hfill": " ",
    "hspace": " ",
    "textbar": "|",
    "textquotedbl": '"',
}
_ENVIRONMENTS = _each(
    {
        "{[": "multicols multicols*",
        "[[[{": "minipage subfigure subtable",
        "[{": "longtable tabular tblr longtblr",
        "{{": "tabulary xltabular",
        "[{[{": "wraptable wrapfigure",
    }
)


def parsed(text: str) -> list[Any]:
    return import_module("pylatexenc.latexwalker").LatexWalker(text, _commands()).get_latex_nodes()[0]


@cache
def _commands() -> Any:
    specs = import_module("pylatexenc.macrospec")
    known = import_module("pylatexenc.latexwalker").get_default_latex_context_db()
    known.add_context_category(
        "rulebooks",
        [specs.MacroSpec(*each) for each in (_SHOW_THEIR_LAST | _SHOW_NOTHING | _QUANTITIES).items()],
        [specs.EnvironmentSpec(*each) for each in _ENVIRONMENTS.items()],
        prepend=True,
    )
    known.set_unknown_environment_spec(specs.EnvironmentSpec("", "["))
    return known


def macro_of(node: Any) -> str:
    return getattr(node, "macroname", "")


def shown_in(node: Any) -> list[Any] | None:
    """What a group holds, or a command that only changes how its last argument looks."""
    if macro_of(node) in _SHOW_THEIR_LAST:
        return [*filter(None, _arguments(node)[-1:])]
    return node.nodelist if getattr(node, "delimiters", "_")[0] in "{[" else None


def words_of(node: Any) -> str:
    name = macro_of(node)
    if name in _SIGNS or name in _SHOW_NOTHING or _is_a_bar(node):
        return _SIGNS.get(name, "")
    if name in _QUANTITIES:
        return " ".join(words_of(each) for each in _arguments(node)[1:] if each)
    if (inner := shown_in(node)) is not None:
        return "".join(map(words_of, inner))
    return _converter().node_to_text(node).replace("\n", " ")


def cells_ended_by(node: Any) -> int:
    """A cell that is merged with others leaves theirs empty."""
    across = words_of(_arguments(node)[0]) if macro_of(node) == "multicolumn" else ""
    return max(int(across[:2]) - 1, 0) if across.isdecimal() else int(_is_a_bar(node))


def _is_a_bar(node: Any) -> bool:
    return getattr(node, "specials_chars", "") == "&"


def _arguments(node: Any) -> list[Any]:
    return node.nodeargd.argnlist if node.nodeargd else [node.nodeargd]


@cache
def _converter() -> Any:
    return import_module("pylatexenc.latex2text").LatexNodes2Text(strict_latex_spaces=True)
