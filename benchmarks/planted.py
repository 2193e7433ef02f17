"""Plants seeded mistakes in copies of the bundled games, one at a time, and counts which tool catches each.

Run `python benchmarks/planted.py [--each 18] [--seed 1] [KIND...]`. The tools are tried in turn, as an author would:
`lint --strict`, then `--deep`, then the scenarios. A finding that the untouched game also gets does not count.
"""

import argparse
import random
import shutil
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest
from pathlib import Path

from mistake_kinds import KINDS, File, names_in
from rulewright.dsl.library import BUNDLED, choices, is_standard
from rulewright.dsl.loading import load_ruleset, select
from rulewright.validator.evidence.names import folded
from rulewright.validator.lint import Options, lint
from rulewright.validator.options import Depth
from rulewright.validator.targets import expand
from rulewright.validator.testing import run_scenarios

DEEP_GAMES = 8


@dataclass(frozen=True)
class Planted:
    kind: str
    games: tuple
    file: str
    line: int
    text: str
    change: str


def files():
    """Each file of the bundled games, with the games that read it."""
    found = {}
    for game in choices("game", None):
        for target in expand(game):
            ruleset = load_ruleset(select(target))
            for source in (each for each in ruleset.sources if not is_standard(each)):
                found.setdefault(source.path, (File(source, *names_in(ruleset)), {}))[1][game] = None
    return [(file, tuple(games)) for file, games in found.values()]


def plant(names, each, seed):
    """Takes places from each game in turn, so that the largest does not get them all."""
    every_file = files()
    for name in names:
        generator, by_game = random.Random(f"{seed} {name}"), {}
        for file, games in every_file:
            by_game.setdefault(games, []).extend((games, *edit) for edit in KINDS[name][1](file))
        lots = [generator.sample(places, len(places)) for places in by_game.values()]
        places = [place for turn in zip_longest(*generator.sample(lots, len(lots))) for place in turn if place]
        for games, span, text in places[:each]:
            whole, file = span.source.text, span.source.path.relative_to(BUNDLED).as_posix()
            change = (
                f"{span.source.line_text(span.line).strip()[:90]}  [{span.text.strip()[:20]} -> {text.strip()[:20]}]"
            )
            yield Planted(name, games, file, span.line, whole[: span.start] + text + whole[span.end :], change)


def findings(root, games, played):
    """With `played`, it is `--deep` on those files for two players. Shared rules are linted with all their games."""
    roots = (root.resolve(),) * (len(games) > 1)
    if played:
        deep = Depth(DEEP_GAMES, records=root / "faults")
        return lint([root / each for each in played], Options(players=2, deep=deep, roots=roots))
    return lint([target for game in games for target in expand(str(root / game))], Options(roots=roots))


@cache
def false_alarms(games, played):
    with tempfile.TemporaryDirectory() as folder:
        return {(each.code, each.span.text) for each in findings(copied(folder), games, played)}


def copied(folder):
    return shutil.copytree(BUNDLED, Path(folder) / "rulesets")


def points_at(found, planted):
    """At the line itself, at a total with the list that it counts, or at a use of a row that has gone."""
    if planted.kind == "row left out" and folded(planted.change).startswith(folded(found.span.text) or "?"):
        return True
    spans = [found.span, *(span for _, span in found.related)]
    lines = [span.line for span in spans if span.source.path and span.source.path.as_posix().endswith(planted.file)]
    if KINDS[planted.kind][0] == "count" and found.code in ("stated-count", "expectation") and lines:
        return True
    # A pasted row stands one line further down, and a table that has lost a line starts a little above it.
    offsets = {"row pasted twice": [1], "level missing from a table": [0, -1, -2, -3]}.get(planted.kind, [0])
    return any(planted.line + offset in lines for offset in offsets)


def catch(planted):
    with tempfile.TemporaryDirectory() as folder:
        root = copied(folder)
        (root / planted.file).write_text(planted.text, encoding="utf-8")
        own = (planted.file,) if "/variants/" in planted.file else tuple(f"{each}/game.rules" for each in planted.games)
        for tool, played in (("lint", ()), ("deep", own)):
            found = findings(root, planted.games, played)
            found = [each for each in found if (each.code, each.span.text) not in false_alarms(planted.games, played)]
            if found:
                return tool, not played and any(points_at(each, planted) for each in found)
        for target in (each for game in planted.games for each in expand(str(root / game), with_scenarios=True)):
            results = run_scenarios([target])
            if results.failures or results.mistakes:
                return "scenarios", False
    return "missed", False


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", help="groups or kinds; all by default")
    parser.add_argument("--each", type=int, default=18)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    names = [name for name, (group, _) in KINDS.items() if not given.kinds or {name, group} & set(given.kinds)]
    planted, tally = list(plant(names, given.each, given.seed)), {name: Counter() for name in [*names, "All"]}
    with ProcessPoolExecutor(given.jobs) as pool:
        for each, (tool, is_placed) in zip(planted, pool.map(catch, planted), strict=True):
            is_exact = KINDS[each.kind][0] in ("name", "count")
            if tool == "missed" or (is_exact and not is_placed):
                print(f"{tool}: {each.kind}: {each.file}:{each.line}: {each.change}", flush=True)
            for name in (each.kind, "All"):
                tally[name].update(["planted", tool, *["placed"] * is_placed])
    print("\n| Kind | Group | Planted | Lint | At its line | Deep | Scenarios | Missed |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    for name, counts in tally.items():
        shares = [f"{counts[key] / max(counts['planted'], 1):.0%}" for key in ("lint", "placed", "deep", "scenarios")]
        group = KINDS[name][0] if name in KINDS else ""
        print(f"| {name} | {group} | {counts['planted']} | {' | '.join(shares)} | {counts['missed']} |")


if __name__ == "__main__":
    main()
