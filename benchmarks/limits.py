"""Lints input that is past each stated limit, in a process with 1 GB, and prints how long the refusal takes.

Run `python benchmarks/limits.py`. Needs a Unix.
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HEAD = 'language 1\ngame "G" for 2 players\nphase Play\n  tie\n'
TABLE, BOARD = HEAD + 'kind C from "t.yaml"\n', HEAD + 'board from "t.yaml"\n'
LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)
)
CASES = {
    "a file of 50 MB": {"game.rules": HEAD + 'include "big.rules"\n', "big.rules": "# padding\n" * 5_000_000},
    "a line of 900,000 characters": {"game.rules": HEAD + "value v = " + "1 + " * 225_000 + "1\n"},
    "4,000 brackets in one another": {"game.rules": HEAD + f"value v = {'(' * 4000}1{')' * 4000}\n"},
    "1,000 blocks in one another": {
        "game.rules": HEAD + "to f\n" + "".join(" " * n + "if true\n" for n in range(1, 1000))
    },
    "100,000 unreadable lines": {"game.rules": HEAD + "? ? ?\n" * 100_000},
    "YAML nested 100,000 deep": {"game.rules": TABLE, "t.yaml": "rows: " + "[" * 100_000},
    "aliases that expand to 9^13 values": {"game.rules": TABLE, "t.yaml": LAUGHS},
    "a file that includes itself": {"game.rules": HEAD + 'include "a.rules"\n', "a.rules": 'include "game.rules"\n'},
    "includes 400 deep": {"game.rules": HEAD + 'include "0.rules"\n'}
    | {f"{n}.rules": f'include "{n + 1}.rules"\n' for n in range(400)},
    "2,000 files": {"game.rules": HEAD + "".join(f'include "{n}.rules"\n' for n in range(2000))}
    | {f"{n}.rules": "" for n in range(2000)},
    "a billion copies": {"game.rules": TABLE, "t.yaml": "source: original\nrows:\n  Token: 1000000000\n"},
    "5,000 rows of 20,000 copies": {
        "game.rules": TABLE,
        "t.yaml": "source: original\nrows:\n" + "".join(f"  T{n}: 20000\n" for n in range(5000)),
    },
    "a number of 5,000 digits": {"game.rules": HEAD + f"value v = {'9' * 5000}\n"},
    "a grid of 100,000 by 100,000": {"game.rules": BOARD, "t.yaml": "grid: 100000x100000\n"},
    "a drawn map of 40,000 cells": {
        "game.rules": BOARD,
        "t.yaml": "map: |\n" + f"  {'+-' * 200}+\n  {'|a' * 200}|\n" * 200 + f"  {'+-' * 200}+\n",
    },
    "a million players": {"game.rules": HEAD.replace("2 players", "1000000 players")},
    "a spreadsheet of 300,000 cells": {
        "game.rules": TABLE.replace("yaml", "csv"),
        "t.csv": "source: original\nname,"
        + ",".join(f"c{n}" for n in range(300))
        + "\n"
        + "".join(f"R{n}{',1' * 300}\n" for n in range(1000)),
    },
}


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))


def refusal(files):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        start, command = (
            time.perf_counter(),
            [sys.executable, "-m", "rulewright", "lint", "--no-cache", "--format", "json", "game.rules"],
        )
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True, preexec_fn=capped)
        return time.perf_counter() - start, sorted({each["code"] for each in json.loads(result.stdout)})


def main():
    refusal({"game.rules": HEAD})
    floor, _ = refusal({"game.rules": HEAD})
    print("| Input | Refused as | Seconds | Times the first row |\n|---|---|--:|--:|")
    print(f"| a game of four lines | | {floor:.2f} | 1.0 |")
    for name, files in CASES.items():
        seconds, codes = refusal(files)
        print(f"| {name} | {', '.join(codes) or 'NOT REFUSED'} | {seconds:.2f} | {seconds / floor:.1f} |", flush=True)


if __name__ == "__main__":
    main()
