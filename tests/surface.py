"""Every name that users can come to rely on. `python tests/surface.py` adds the new ones to released/surface.json."""

import dataclasses
import json
from pathlib import Path

import rulewright
import typer
from conformance import related
from rulewright.cli.main import with_commands
from rulewright.dsl import giving_way
from rulewright.dsl.data.merging import merge_data
from rulewright.dsl.diagnostics import Report
from rulewright.dsl.extension import merge
from rulewright.dsl.layers import Stack
from rulewright.dsl.library import BUNDLED, STANDARD, choices
from rulewright.dsl.loading import select
from rulewright.dsl.operators import BUILTINS
from rulewright.dsl.public import PUBLIC_MEMBERS
from rulewright.dsl.sources import Source
from rulewright.dsl.syntax.tree import Node
from rulewright.dsl.syntax.trees import declarations
from rulewright.dsl.terms import Terms
from rulewright.validator.explanations import explanations
from rulewright.web.app import build_app

FILE = Path(__file__).parent / "released/surface.json"
NAMED = {"kind", "enum", "record", "setting", "track", "pile", "ability", "rule", "named_claim", "strategy", "measure"}


def of_the_api():
    for name in rulewright.__all__:
        value = getattr(rulewright, name)
        fields = [each.name for each in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
        yield from (name, *(f"{name}.{member}" for member in PUBLIC_MEMBERS.get(value, fields)))


def of_a_command(command, name="rulewright"):
    yield from (name, *(f"{name} {flag}" for each in command.params for flag in each.opts if flag[0] == "-"))
    for word, inner in getattr(command, "commands", {}).items():
        yield from of_a_command(inner, f"{name} {word}")


def of_a_line(node):
    """With its parameters, since listeners name them, and with its steps and members."""
    node = node[0] if node.kind == "replace" else node
    if node.kind in ("value", "procedure", "phase", "action"):
        yield f"{node[0].text}({', '.join(each[0].text for each in node[1].rest())})"
        yield from (f"{node[0].text}.{each[0].text}" for each in node.walk() if each.kind == "step")
    elif node.kind in ("kind", "enum", "record", "extend"):
        members = (line[0] if line.kind == "replace" else line for line in node.block)
        yield from (node[0].text, *(f"{node[0].text}.{line[0].text}" for line in members))
    elif node.kind in NAMED:
        yield node[0].text


def of_an_edition(game, mission=None, variants=()):
    selection, report = select(game, mission, variants), Report()
    stack = Stack(selection.library, selection.game, report)
    stack.add_mission(selection.mission), stack.add_variants(list(selection.variants))
    merged = merge(stack.layers, report)
    data = merge_data(merged, selection.library, 2, Terms([], report), report)
    report.raise_errors()
    lines = [each.node for each in merged.definitions.values()] + [each for _, each in merged.data]
    rows = {f"{name}: {row}" for name, table in data.tables.items() for row in table.rows}
    names = {name for line in lines if isinstance(line, Node) for name in of_a_line(line)}
    return names | rows | {f"tile {name}" for name in data.tiles}


def surface():
    found = {
        "api": of_the_api(),
        "commands": of_a_command(typer.main.get_command(with_commands())),
        "routes": (each.path for each in build_app(None, None, [], is_shared=False).routes),
        "codes": explanations(),
        "built-ins": (each.signature for each in BUILTINS.values()),
    }
    for path in STANDARD.glob("*.rules"):
        lines = declarations(Source(path.name, path.read_text(encoding="utf-8")), Report())
        found[f"use {path.stem}"] = [name for line in lines for name in of_a_line(line)]
    for game in choices("game", None):
        base = found[game] = of_an_edition(game)
        for name in choices("mission", BUNDLED / game):
            found[f"{game} --mission {name}"] = of_an_edition(game, name) - base
        for name in choices("variant", BUNDLED / game):
            needed = [other for one, other in related(game, "needs") if one == name]
            found[f"{game} --variant {name}"] = of_an_edition(game, None, [*needed, name]) - base
    return {part: set(names) for part, names in found.items()}


def released():
    return {part: set(names) for part, names in json.loads(FILE.read_text(encoding="utf-8")).items()}


def first_names():
    """The words that each folder of Rulewright's own rules defines."""
    found = {giving_way.BUILT_INS: set(BUILTINS)}
    for folder in (STANDARD, *(each for each in BUNDLED.iterdir() if any(each.glob("*.rules")))):
        sources = [Source(path.name, path.read_text(encoding="utf-8")) for path in folder.rglob("*.rules")]
        lines = [line for source in sources for line in declarations(source, Report())]
        found[folder.name] = {name.text for line in lines for name in giving_way.names_in(line)}
    return {folder: " ".join(sorted(names)) for folder, names in sorted(found.items())}


if __name__ == "__main__":
    # A folder's entry is written once. A name that is added to it later gives way to an author's.
    listed = first_names() | json.loads(giving_way.FIRST_NAMES.read_text(encoding="utf-8"))
    giving_way.FIRST_NAMES.write_text(json.dumps(listed, indent=0, ensure_ascii=False) + "\n", encoding="utf-8")
    old, new = released(), surface()
    both = {part: sorted(old.get(part, set()) | new.get(part, set())) for part in sorted({*old, *new})}
    FILE.write_text(json.dumps(both, indent=0, ensure_ascii=False) + "\n", encoding="utf-8")
