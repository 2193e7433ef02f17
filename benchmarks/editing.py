"""How soon an editor has its diagnostics after an edit in Zombicide, through a real client over stdio.

Run `python benchmarks/editing.py`.
"""

import statistics
import sys
import time
from pathlib import Path

from rulewright.dsl.library import BUNDLED

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from lsp_client import Editor

EDITS = {
    "zombicide-2e/zombies.rules": "Abomination",
    "zombicide-core/combat.rules": "Zombie",
    "zombicide-2e/data/equipment.yaml": "accuracy",
    "zombicide-2e/missions/three-roads-home.yaml": "Walker",
}
ROUNDS = 15


def main():
    print("| File edited | Median ms | Slowest ms | Times the first check |\n|---|--:|--:|--:|")
    for name, word in EDITS.items():
        editor, path = Editor(), BUNDLED / name
        before, found, after = editor.text(path).rpartition(word)
        times = []
        for number in range(ROUNDS + 1):
            started = time.perf_counter()
            editor.type(path, f"{before}{found}x{number}{after}")
            assert editor.diagnostics(path)
            times.append(1000 * (time.perf_counter() - started))
        editor.close()
        first, *later = times
        median = statistics.median(later)
        print(f"| {name} | {median:.0f} | {max(later):.0f} | {median / first:.2f} |")


if __name__ == "__main__":
    main()
