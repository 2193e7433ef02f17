"""Prints each dependency at the lowest version that pyproject.toml allows."""

import re
import tomllib
from pathlib import Path

for each in tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]:
    name, floor = re.match(r"([\w-]+)>=([\d.]+)", each).groups()
    print(f"{name}=={floor}")
