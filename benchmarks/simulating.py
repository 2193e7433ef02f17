"""How `simulate` scales: with jobs, with the number of games, and with the size of a map.

Run `python benchmarks/simulating.py`. Needs a Unix with two cores free.
"""

import re
import statistics
import tempfile
import time
from pathlib import Path

import rulewright
from loading import measure
from rulewright.analysis.batches import Job, play_batch
from rulewright.dsl.library import BUNDLED

RUNS, GAMES = 3, 150_000


def simulate(game, games, jobs):
    return measure(
        ["-m", "rulewright", "simulate", game, "--bot", "random", "--games", str(games), "--jobs", str(jobs)], None
    )


def tiled(copies):
    """The Last Bus with its map repeated downwards, joined by the middle street. The mission stays in the first."""
    text = (BUNDLED / "zombicide-2e/missions/last-bus.yaml").read_text(encoding="utf-8")
    top, *rows, bottom = re.findall(r"(?m)^    [+|].*\n", text)
    rooms, seam = "".join(re.findall(r"(?m)^    \w+: \[room.*\n", text)), f"{top[:21]}       {top[28:]}"

    def renamed(lines, copy):
        # As long as the old name, so that the drawing still lines up.
        return re.sub(r"\b[a-z]{3,5}\b(?![,\]])", lambda name: f"{name[0][:-1]}{copy}" if copy else name[0], lines)

    drawing = top + seam.join(renamed("".join(rows), copy) for copy in range(copies)) + bottom
    text = text.replace(top + "".join(rows) + bottom, drawing)
    return text.replace(rooms, "".join(renamed(rooms, copy) for copy in range(copies)))


def seconds_a_round(game, bot):
    (job := Job((game,), (bot,))).compile()
    start = time.process_time()
    [tally] = play_batch(job, range(4000 if bot == "random" else 200))
    assert tally.finished == tally.games
    return (time.process_time() - start) / sum(
        value * times for (name, _, value), times in tally.measures.items() if name == "rounds"
    )


def main():
    simulate("zombicide-2e", 1, 1), simulate("connect-four", 1, 1)
    print("| Measure | Small | Large | Ratio |\n|---|--:|--:|--:|")
    runs = [[simulate("zombicide-2e", GAMES, jobs)[0] for jobs in (1, 2)] for _ in range(RUNS)]
    one, two = sorted(runs, key=lambda run: run[0] / run[1])[RUNS // 2]
    figures = f"{GAMES / one:.0f} | {GAMES / two:.0f} | {one / two:.2f}"
    print(f"| Games a second over {GAMES:,} of Zombicide, one job and two | {figures} |")
    for game in ("zombicide-2e", "connect-four"):
        few, many = (simulate(game, games, 1)[1] for games in (10_000, 1_000_000))
        print(
            f"| Peak MB, 10,000 and a million games of {game} | {few:.0f} | {many:.0f} | {many / few:.2f} |", flush=True
        )
    with tempfile.TemporaryDirectory() as folder:
        for copies in (1, 10):
            Path(folder, f"{copies}.yaml").write_text(tiled(copies), encoding="utf-8")
        games = [rulewright.load(Path(folder, f"{copies}.yaml")) for copies in (1, 10)]
    zones = " and ".join(str(len(game.ruleset.components.kinds["Zone"].ids)) for game in games)
    for bot in ("random", "greedy"):
        small, large = (statistics.median(1000 * seconds_a_round(game, bot) for _ in range(RUNS)) for game in games)
        figures = f"{small:.1f} | {large:.1f} | {large / small:.1f}"
        print(f"| Milliseconds a round of Zombicide, {zones} zones, {bot} | {figures} |")


if __name__ == "__main__":
    main()
