"""Lints a ruleset ten times the size of the first release's Zombicide, beside that game itself.

Run `python benchmarks/scaling.py`. The large ruleset is ten copies of every rule and table, each under other names,
and its set-up runs them all. What a process needs to lint tic-tac-toe is taken off both, so that start-up does not
flatter the ratio. Needs a Unix.
"""

import re
import statistics
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from loading import measure
from rulewright.dsl.data.reading import read_yaml
from rulewright.dsl.diagnostics import Report
from rulewright.dsl.layers import is_data
from rulewright.dsl.syntax.trees import declarations
from rulewright.dsl.wording import identifier
from rulewright.interpreter.replaying import read_record

RUNS = 7
# A record holds its rules, and a released one never changes.
RELEASED = Path(__file__).parent.parent / "tests/released/records/zombicide-2e.record"
# The language gives these their meaning.
FIXED = {"number", "controller", "abilities", "team_speaker", "name", "source", "rows", "zone", "first", "count"}


def is_copied(source):
    return source.name.startswith("zombicide") and "/variants/" not in source.name


def defined_names(ruleset):
    components = ruleset.components
    members = [member for record in components.records.values() for member in record.members.values()]
    rows = [row for row in components.rows if row.kind.name not in ("Zone", "Edge", "Pile", "Player")]
    things = [*components.kinds.values(), *components.records.values(), *components.fields, *members, *rows]
    names = {
        identifier(each.name)
        for each in [*things, *ruleset.routines.values()]
        if each.span.source.name.startswith("zombicide")
    }
    lines = [node for source in ruleset.sources if not is_data(source) for node in declarations(source, Report())]
    names |= {node[0].text for node in lines if node.kind in ("rule", "named_claim", "strategy", "measure")}
    tables = {each[0].text for node in lines for each in node.walk() if each.kind == "rows_from_mission"}
    return (names | tables) - FIXED


def words_of(source):
    """Where a name can stand: (start, end)."""
    if is_data(source):
        waiting = [read_yaml(source, Report())]
        for datum in waiting:
            waiting += [*datum.items, *(entry.value for entry in datum.entries.values())]
            yield from (
                (each.start, each.end) for each in (datum.span, *(entry.key for entry in datum.entries.values()))
            )
        return
    for line in declarations(source, Report()):
        for node in line.walk():
            if node.kind == "NAME" and not (line.kind == "show" and node is line[1]):
                yield node.span.start, node.span.end
            for each in node.rest() if node.kind == "rows_listed" else ():
                yield from [(each.span.start + 1, each.span.end - 1)] * (each.kind == "STRING")
            for code in re.finditer(r"\{[^}:]*", node.text) if node.kind == "STRING" else ():
                at = node.span.start + code.start()
                yield from ((at + word.start(), at + word.end()) for word in re.finditer(r"\w+", code[0]))


def renamed(source, names, letter):
    text = source.text
    for start, end in sorted(set(words_of(source)), reverse=True):
        if (
            end > start
            and identifier(text[start:end]) in names
            and text[start] not in "[{"
            and ":" not in text[start:end]
        ):
            end = start + len(text[start:end].rstrip("!"))
            text = f"{text[:end]}_{letter}{text[end:]}"
    text = re.sub(r"(?m)^(game[ :]|default mission|term |show game).*\n", "", text)
    # A game has one `budget`, so each copy pays from a purse instead.
    return re.sub(r"(?m)^( +cost [^#\n]*)", rf"\1 from me.points_{letter}", text)


def build(folder, copies):
    ruleset = read_record(RELEASED).game.ruleset
    names, letters = defined_names(ruleset), "abcdefghij"[:copies]
    board = re.search(r"(?ms)^board:\n(.*?)^\S", ruleset.mission.text)[1]
    rules = ["language 1", 'game "Many" for 1 to 6 players', 'board from "board.yaml"']
    for letter in letters:
        for source in (each for each in ruleset.sources if is_copied(each)):
            path = folder / letter / source.name
            path.parent.mkdir(parents=True, exist_ok=True)
            text = re.sub(r"(?ms)^board:\n.*?^(?=\S)", "", renamed(source, names, letter))
            path.with_name(path.name.replace("game.", "main.")).write_text(text, encoding="utf-8")
        rules += [
            f'include "{letter}/zombicide-2e/main.rules"',
            f'data from "{letter}/zombicide-2e/missions/last-bus.yaml"',
        ]
    rules += [
        "phase Setup",
        *(f"  Setup_{letter}" for letter in letters),
        "phase Play",
        f"  let pick = random(1..{copies})",
    ]
    rules += [f"  if pick is {at}\n    Play_{letter}" for at, letter in enumerate(letters, 1)]
    (folder / "game.rules").write_text("\n".join(rules) + "\n", encoding="utf-8")

    def for_all(found):
        return ", ".join(re.sub("door|colour|room|dark|blue", rf"\g<0>_{each}", found[0]) for each in letters)

    (folder / "board.yaml").write_text(re.sub(r"(?<=[\[{])[^\]}]+", for_all, board), encoding="utf-8")
    return folder


def main():
    with tempfile.TemporaryDirectory() as folder:
        # A process starts with the peak memory of its parent, so this one must stay small.
        with ProcessPoolExecutor() as pool:
            one, ten = pool.map(build, (Path(folder, "one"), Path(folder, "ten")), (1, 10))
        games = {"tic-tac-toe": "tic-tac-toe", "one copy": one, "ten copies": ten}
        runs = [
            [measure(["-m", "rulewright", "lint", "--no-cache", game], None) for game in games.values()]
            for _ in range(RUNS)
        ]
    floor, one, ten = ([statistics.median(run[game][at] for run in runs) for at in (0, 1)] for game in range(3))
    print("| Ruleset | Seconds | Peak MB |\n|---|--:|--:|")
    for name, (seconds, memory) in zip(games, (floor, one, ten), strict=True):
        print(f"| {name} | {seconds:.2f} | {memory:.0f} |")
    print(
        "| ten to one, less the first row | {:.1f} | {:.1f} |".format(
            *((c - a) / (b - a) for a, b, c in zip(floor, one, ten, strict=True))
        )
    )


if __name__ == "__main__":
    main()
