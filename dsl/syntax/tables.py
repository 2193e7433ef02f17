"""Lark's parser for the grammar. Its tables take longer to build than a large game takes to parse, so they are shipped.

After a change to the grammar, `python -m rulewright.dsl.syntax.tables` writes them again.
"""

from __future__ import annotations

import io
import json
import pickle
import zlib
from collections import defaultdict
from collections.abc import Callable
from operator import itemgetter
from pathlib import Path
from typing import Any

import lark
import platformdirs

GRAMMAR, SHIPPED = Path(__file__).with_name("grammar.lark"), Path(__file__).with_name("tables.json")
STARTS = [
    "declaration",
    "member",
    "pile_rule",
    "clause",
    "phrase_line",
    "advice",
    "statement",
    "scenario_line",
    "placeholder",
]


def grammar_mark() -> str:
    return f"{zlib.crc32(GRAMMAR.read_text(encoding='utf-8').encode()):08x}"


def _series() -> list[str]:
    """Lark does not promise that another series reads what this one saved."""
    return lark.__version__.split(".")[:2]


def lark_parser(on_name: Callable[[lark.Token], lark.Token]) -> Any:
    """Its lexer reads every word as a NAME, and passes that to `on_name`."""
    parser = _loaded({"NAME": on_name})
    # Three reductions in four only hand a tree on, and Lark would work out its position again each time.
    builders = parser.parse_interactive(start=STARTS[0]).parser_state.parse_conf.callbacks
    builders.update({rule: itemgetter(0) for rule in parser.rules if _hands_on(rule)})
    return parser


def _hands_on(rule: Any) -> bool:
    is_plain = rule.options.expand1 and not rule.alias and not any(rule.options.empty_indices)
    return is_plain and len(rule.expansion) == 1 and rule.expansion[0].name[0].islower()


def _loaded(callbacks: dict[str, Any]) -> Any:
    saved = json.loads(SHIPPED.read_bytes())
    if saved["lark"] != _series() or saved["grammar"] != grammar_mark():
        return _built(lexer_callbacks=callbacks, cache=_cache_file())
    table = saved["data"]["parser"]["parser"]
    table["states"] = {
        state: {token: action for action, tokens in row for token in tokens} for state, row in enumerate(saved["rows"])
    }
    saved["data"]["options"]["lexer_callbacks"] = callbacks
    saved["memo"] = {int(number): each for number, each in saved["memo"].items()}
    return lark.Lark.load(saved)  # pyright: ignore[reportUnknownMemberType]


def _cache_file() -> str | bool:
    try:
        return str(platformdirs.user_cache_path("rulewright", ensure_exists=True) / f"tables-{grammar_mark()}")
    except OSError:
        return False


def _built(**options: Any) -> Any:
    return lark.Lark(
        GRAMMAR.read_text(encoding="utf-8"),
        parser="lalr",
        lexer="basic",
        start=STARTS,
        propagate_positions=True,
        edit_terminals=_leave_keywords_to_names,
        **options,
    )


def _leave_keywords_to_names(terminal: Any) -> None:
    """Lark would try each word against a pattern of all the keywords, which takes longer than parsing does."""
    terminal.priority -= terminal.pattern.type == "str" and terminal.pattern.value.isidentifier()


def _write() -> None:
    """What Lark saves, as JSON. A row lists each of a state's actions once, with the tokens that call for it."""
    _built().save(file := io.BytesIO(), exclude_options=["edit_terminals"])
    saved = pickle.loads(file.getvalue())
    table, rows = saved["data"]["parser"]["parser"], list[object]()
    table["tokens"] = [name for _, name in sorted(table["tokens"].items())]
    for _, actions in sorted(table.pop("states").items()):
        tokens = defaultdict[str, list[int]](list)
        for token, action in actions.items():
            tokens[json.dumps(action)].append(token)
        rows.append([(json.loads(action), each) for action, each in tokens.items()])
    whole = {"lark": _series(), "grammar": grammar_mark(), **saved, "rows": rows}
    SHIPPED.write_text(json.dumps(whole, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    _write()
