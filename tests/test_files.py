"""No command loses, spoils or litters a user's files."""

import os
import resource
import signal
import subprocess
import sys

import pytest
import rulewright
from rulewright.dsl.writing import replace_file

COMMAND = [sys.executable, "-m", "rulewright"]
UNTIDY = 'language 1\ngame "T" for 1 player\nphase Play\n  if  True\n    win\n  lose\n'


@pytest.mark.parametrize("command", [["fmt"], ["lint", "--fix"]])
@pytest.mark.parametrize("link", ["game/game.rules", "stray.rules"])
def test_a_link_out_of_the_project_is_not_written_through(write, run, tmp_path, command, link):
    outside, inside = write("elsewhere/game.rules", UNTIDY), write("project/own/game.rules", UNTIDY)
    write("project/rulewright.toml", "")
    (tmp_path / "project/game").mkdir()
    (tmp_path / "project" / link).symlink_to(outside)
    assert run(*command, "project").returncode == 1
    assert outside.read_text() == UNTIDY != inside.read_text()


def test_a_link_within_the_project_stays_a_link(write, run, tmp_path):
    real = write("project/real.rules", UNTIDY)
    (link := tmp_path / "project/link.rules").symlink_to(real)
    assert run("fmt", link).returncode == 0
    assert link.is_symlink() and "if True" in real.read_text()


@pytest.mark.parametrize(
    "command",
    [["render", "-o", "out.svg"], ["rulebook", "-o", "out.html"], ["simulate", "--games", "2", "--report", "out.html"]],
)
def test_a_write_that_fails_leaves_the_file_as_it_was(write, tmp_path, command):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

    earlier, arguments = write(command[-1], "earlier"), [*COMMAND, command[0], "kalah", *command[1:]]
    # Python would leave its own compiled files cut short.
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
    result = subprocess.run(
        arguments, cwd=tmp_path, capture_output=True, text=True, env=environment, preexec_fn=fill_the_disk
    )
    assert result.returncode == 2 and f"File too large: {earlier.name}" in result.stderr
    assert [*tmp_path.iterdir()] == [earlier] and earlier.read_text() == "earlier"


def test_a_kill_waits_until_the_file_is_whole(tmp_path):
    script = (
        "import os, pathlib, signal; from rulewright.dsl.writing import replace_file\n"
        "os.fsync = lambda _: signal.raise_signal(signal.SIGTERM)\nreplace_file(pathlib.Path('saved'), b'whole')"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path).returncode == -signal.SIGTERM
    assert {each.name: each.read_text() for each in tmp_path.iterdir()} == {"saved": "whole"}


def test_a_draft_that_a_power_cut_left_is_cleared_up(write, tmp_path):
    os.utime(write(".rulewright-0123.draft", "half"), (0, 0))
    replace_file(tmp_path / "saved", b"whole")
    assert os.listdir(tmp_path) == ["saved"]


@pytest.mark.parametrize("second", [["--resume", "game.record"], ["kalah", "--save", "game.record"]])
def test_a_record_in_play_is_refused_to_a_second_game(write, run, tmp_path, second):
    path = write("game.record", rulewright.load("tic-tac-toe").start(1).record())
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": tmp_path}
    with subprocess.Popen([*COMMAND, "play", "--resume", path], **pipes) as first:
        assert first.stdout.readline()
        refused = run("play", *second, typed="1\n")
        first.communicate("b2\n")
    assert refused.returncode == 2 and "Another game is being saved to game.record" in refused.stderr
    assert rulewright.replay(path).decisions == 1
    assert run("play", "--resume", path, typed="a1\n").returncode == 0 and rulewright.replay(path).decisions == 2
