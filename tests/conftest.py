import gc
import os
import signal
import subprocess
import sys
import textwrap
from functools import cache
from pathlib import Path

import pytest
import rulewright
from live_server import Server
from rulewright.cli.main import BUG
from rulewright.dsl.data import reading, shapes
from rulewright.dsl.syntax import trees

# Loading makes many objects and little garbage.
gc.set_threshold(700_000)

# Hundreds of tests' own small files would keep pushing the bundled games out of memory.
for module, name in ((trees, "_parsed"), (reading, "_read_once"), (shapes, "_violations")):
    setattr(module, name, cache(getattr(module, name).__wrapped__))

# The tests leave the user's own cache alone.
os.environ["XDG_CACHE_HOME"] = str(Path(__file__).parent.parent / ".pytest_cache/home")

HEADER = 'language 1\ngame "Test" for 1 to 3 players\n'


def pytest_sessionfinish():
    """On its way out, pytest would go through every game that is still loaded, several times."""
    gc.freeze()


@pytest.fixture(autouse=True)
def _heed_ctrl_c():
    """A run in the background ignores it, as does one that has simulated, and commands would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def _insist_on_the_native_engine(monkeypatch):
    monkeypatch.setattr("rulewright.interpreter.native.programs._do_without", pytest.fail)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server of the bundled games."""
    with Server(tmp_path_factory.mktemp("tables")) as running:
        yield running


@pytest.fixture
def write(tmp_path):
    def write_file(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write_file


@pytest.fixture
def game_of(write):
    """Loads rules written in the test. Their first line is line 3 of the file."""

    def load(rules, **options):
        return rulewright.load(write("game/game.rules", HEADER + textwrap.dedent(rules).lstrip("\n")), **options)

    return load


@pytest.fixture
def run(tmp_path):
    """Runs the command as a user would, in an empty folder."""

    def run_command(*arguments, typed=""):
        command = [sys.executable, "-m", "rulewright", *map(str, arguments)]
        result = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", cwd=tmp_path, timeout=300)
        assert "Traceback" not in result.stderr and BUG not in result.stderr
        assert "slower Python engine" not in result.stderr
        assert "\x1b" not in result.stdout + result.stderr
        return result

    return run_command


@pytest.fixture(scope="session")
def yard(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("tables"), Path(__file__).parent / "tables/yard") as running:
        yield running


@pytest.fixture(scope="session")
def ships(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("tables"), Path(__file__).parent / "tables/ships") as running:
        yield running
