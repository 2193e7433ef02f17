"""A signal stops a command wherever it lands, even in a finalizer, where Python discards exceptions."""

import json
import subprocess
import sys

import pytest
import rulewright

SIGNAL_FROM_A_FINALIZER = """
import pkgutil, signal, sys
from rulewright.cli.main import main

how, (owner, _, name), call = sys.argv.pop(1), sys.argv.pop(1).rpartition("."), int(sys.argv.pop(1))
owner, calls = pkgutil.resolve_name(owner), []
method = getattr(owner, name)

class Garbage:
    def __del__(self):
        signal.raise_signal(getattr(signal, how))

def signalling(*arguments):
    calls.append(name)
    if len(calls) == call:
        Garbage()
    return method(*arguments)

setattr(owner, name, signalling)
main()
"""


@pytest.fixture(params=["SIGINT", "SIGTERM"])
def stopped(request, tmp_path):
    def stopped(method, *arguments, call=1, typed=""):
        command = [sys.executable, "-c", SIGNAL_FROM_A_FINALIZER, request.param, method, str(call), *arguments]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with subprocess.Popen(command, cwd=tmp_path, text=True, **pipes) as process:
            try:
                # The input stays open, since its end would stop a game too.
                process.stdin.write(typed)
                process.stdin.flush()
                process.wait(60)
            finally:
                process.kill()
            assert process.stderr.read() == ""
            return process.returncode, process.stdout.read()

    return stopped


def test_a_server_stops_while_it_starts(stopped):
    status, shown = stopped("uvicorn.Server.run", "serve", "tic-tac-toe", "--port=0", "--tables=tables")
    assert status == 0 and "Stopped." in shown


def test_a_game_is_saved_and_left(stopped, tmp_path):
    status, _ = stopped("rulewright.cli.playing.dialogue.Dialogue._ask", "play", "tic-tac-toe", call=2, typed="b2\n")
    assert status == 0 and rulewright.replay(tmp_path / "tic-tac-toe.record").log() == ["X marks b2"]


def test_a_simulation_prints_its_figures_so_far(stopped):
    arguments = ["simulate", "tic-tac-toe", "--games=1000000000", "--jobs=1", "--format=json"]
    status, shown = stopped("rulewright.analysis.simulation.Simulation.run", *arguments)
    assert status == 130 and json.loads(shown)["interrupted"]
