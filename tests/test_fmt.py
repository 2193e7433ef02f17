"""The formatter."""

import random
import re
import textwrap
from pathlib import Path

import pytest
from rulewright.dsl.library import BUNDLED, STANDARD
from rulewright.dsl.sources import Source
from rulewright.editor.formatting import formatted

ROOT = Path(__file__).parent.parent
FILES = [path for folder in (BUNDLED, STANDARD, ROOT / "editor") for path in sorted(folder.rglob("*.rules"))]
UNTIDY = """


language   1
game “Test”  for 2 players
# What a card is
kind Card from "c.yaml"

\trank :number=1 # printed
\ttrack face_up: flag      # changes



value top( cards:list of Card )=cards [ count (cards)-1 ] . rank* - 1
value ends=[1 ,- 2 , ]+( 1 .. 3 )
value long = any(Card where (
       rank>2   # high

    # or else low
    or rank<=1
    ))
phase Play
      if not(true)
            say  "two  spaces # stay"
            # nothing more to say
 # and then
      else
            win
to last"""
TIDY = """
language 1
game "Test" for 2 players

# What a card is
kind Card from "c.yaml"
  rank: number = 1     # printed
  track face_up: flag  # changes

value top(cards: list of Card) = cards[count(cards) - 1].rank * -1
value ends = [1, -2,] + (1..3)
value long = any (Card where (
  rank > 2  # high
  # or else low
  or rank <= 1
))

phase Play
  if not (true)
    say "two  spaces # stay"
    # nothing more to say
  # and then
  else
    win

to last
"""[1:]


def fmt(text):
    return formatted(Source("test.rules", text))


def test_the_layout():
    assert fmt(UNTIDY) == TIDY == fmt(TIDY)


@pytest.mark.parametrize("text", ["", "# only a comment\n"])
def test_a_file_with_no_rules(text):
    assert fmt("\n\n   " + text) == text


def disarranged(text, chooser):
    """Other margins, and other spaces around the punctuation."""
    step = chooser.choice(["\t", " ", "    "])

    def spaced(found):
        return found[0] if found[1] else " " * chooser.randrange(3) + found[0].strip() + " " * chooser.randrange(3)

    lines = []
    for line in text.splitlines():
        body = re.sub(r'("(?:\\.|[^"\\])*"|#.*)| *(?:[<>]=|\.\.|[-+*/=<>,:.()\[\]{}]) *', spaced, line.strip())
        lines += [step * ((len(line) - len(line.lstrip())) // 2) + body.strip() + " "] * (1 if body else 2)
    return "\n".join(lines)


def test_the_bundled_rules_are_in_order_and_come_back_from_any_disorder():
    chooser = random.Random(1)
    rules = [path for path in FILES if "scenarios" not in path.parts or path.parent.parent.name == "zombie-kidz"]
    texts = {path: path.read_text(encoding="utf-8") for path in rules}
    assert len(texts) > 80 and [path for path, text in texts.items() if fmt(disarranged(text, chooser)) != text] == []


def test_check_changes_nothing_and_a_file_keeps_its_encoding(run, tmp_path):
    path = tmp_path / "my game" / "a.rules"
    path.parent.mkdir()
    path.write_bytes(saved := UNTIDY.replace("\n", "\r\n").encode("utf-16"))
    result = run("fmt", "--check")
    assert result.returncode == 1 and "a.rules would change" in result.stdout and path.read_bytes() == saved
    assert "+language 1" in run("fmt", "--diff", path).stdout
    assert run("fmt", "my game").returncode == 0
    assert path.read_bytes() == TIDY.replace("\n", "\r\n").encode("utf-16")
    assert run("fmt", "--check").returncode == 0
    assert run("fmt", "-", typed="value a=1").stdout == "value a = 1\n"


def test_a_file_with_a_syntax_error_is_left_alone(run, write):
    broken = write("a.rules", text := textwrap.dedent("value a =  (1\nvalue b =  2\n"))
    other = write("b.rules", "value c =  3")
    result = run("fmt")
    assert result.returncode == 1 and "a.rules:1:" in result.stdout
    assert (broken.read_text(), other.read_text()) == (text, "value c = 3\n")
