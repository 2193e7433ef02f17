"""The pieces of data that `tune` may vary, and the values that they have now."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from ..analysis.setups import change, steps
from ..dsl.diagnostics import UsageError
from ..dsl.model.ruleset import Components
from ..dsl.model.types import FLAG, NUMBER, Field
from ..dsl.wording import identifier


@dataclass(frozen=True)
class Dial:
    path: str
    values: range | Sequence[str]
    # As it would be written, if the path is of a sort that can be looked up.
    now: str | None

    def change_to(self, at: int) -> float:
        """From 0 for none, to about 1 for the width of its range or for another word."""
        value = self.values[at]
        if self.now is None or _plain(str(value)) == _plain(self.now):
            return 0
        if not isinstance(self.values, range) or not _is_number(self.now):
            return 1
        return abs(int(value) - int(self.now)) / max(abs(self.values[-1] - self.values[0]), 1)


def dial(written: str, components: Components) -> Dial:
    path, values = change(written, "--vary")
    if not (found := steps(values)):
        raise UsageError("--vary needs a range or some values, such as hand_size=3..7.")
    return Dial(path, found, _value_at([_plain(each) for each in path.split(".")], components))


def _plain(name: str) -> str:
    return name if _is_number(name) else identifier(name).replace("_", "").casefold()


def _is_number(written: str) -> bool:
    return bool(re.fullmatch(r"-?[0-9]{1,18}", written))


def _value_at(keys: list[str], components: Components) -> str | None:
    first, *rest = keys
    for member in (each for name, each in components.shared.items() if _plain(name) == first):
        if member.role == "pile" and len(rest) == 1:
            return str(sum(_plain(components.rows[each].name) == rest[0] for each in components.starting_in(member)))
        return None if rest else _written(member, 0, components)
    kinds = [
        each for name, each in (*components.kinds.items(), *components.from_mission.items()) if _plain(name) == first
    ]
    for row in (row for kind in kinds for row in kind.all_rows if rest and _plain(row.name) == rest[0]):
        if rest[1:] in ([], ["copies"]):
            return str(row.copies)
        members = (each for kind in row.kind.lineage for each in kind.members.values())
        return next((_written(each, row.id, components) for each in members if [_plain(each.name)] == rest[1:]), None)
    return None


def _written(member: Field, owner: int, components: Components) -> str | None:
    value, type = member.values.get(owner), member.type.present
    if value is None:
        return None
    if type.form in ("thing", "row"):
        return components.rows[int(value)].name
    return str(value) if type == NUMBER else ("yes" if value else "no") if type == FLAG else None


def lines_to_paste(changes: Mapping[str, str]) -> str:
    """As a mission or a variant of data writes them."""
    tree: dict[str, Any] = {}
    for path, value in changes.items():
        *above, last = (each.strip() for each in path.split("."))
        branch = tree
        for key in above:
            branch = branch.setdefault(key, {})
        branch[last] = int(value) if _is_number(value) else value
    return yaml.safe_dump(tree, sort_keys=False, allow_unicode=True)
