"""Mistakes that only a mission or a variant can make, since they lie in how it differs from its game."""

import pytest
from rulewright.validator.lint import lint

GAME = """language 1
game "Road" for 2 players
kind Relic from mission relics
pile shrine of Relic
setting torches: number = 12
setting horns: number = 66
setting floods: number = 3
track round: number
track taxed: flag
track danger: number
extend kind Player
  track coins: number
phase Play
  repeat torches + floods + horns times
    for each player in Player
      Turn(player)
    monsters: stir
  rank by highest coins - danger + count(shrine)
phase Turn(me: Player)
  set taxed to false
  me takes an action
  me takes an action
to stir
  add 1 to danger
action Tax
  require not taxed else "that is done"
  set taxed to true
  add 2 to me.coins
  say "{me} gains coins"
action Work
  add 1 to me.coins
  add 1 to round
  add round to danger
"""
TAX = 'replace action Tax\n  require not taxed else "that is done"\n  set taxed to true\n'


def found(write, name, text, code):
    write("road/game.rules", GAME)
    return [
        (each.span.line, each.message)
        for each in lint([write(f"road/{name}", text)])
        if each.code == code or each.severity == "error"
    ]


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        (TAX + '  say "{me} gains coins"\n', "add 2 to me.coins"),
        (TAX + '  add 3 to me.coins\n  say "{me} gains coins"\n', None),
        (TAX + '  say "{me} levies in vain"\n', None),
        ("# A tax brings nothing.\n" + TAX + '  say "{me} gains coins"\n', None),
        ("replace phase Turn(me: Player)\n  me takes an action\nreplace action Tax\n  set taxed to true\n", None),
        ("replace Play.monsters\n  add 2 to danger\n", None),
        ("replace phase Turn(me: Player)\n  repeat 3 times\n    me takes an action\n", "set taxed to false"),
        ("replace phase Turn(me: Player)\n  original\n  me takes an action\n", None),
        ("replace Play.monsters\n  add 1 to round\n", "stir"),
        ("replace Play.monsters\n  repeat 2 times\n    stir\n", None),
        ("# The monsters only count the rounds.\nreplace Play.monsters\n  add 1 to round\n", None),
        ("insert after Play.monsters\n  add 1 to round\n", None),
    ],
)
def test_a_replacement_that_loses_a_line_is_told_from_one_that_changes_it(write, text, lost):
    messages = found(write, "variants/v.rules", f'variant "V" of "road"\n{text}', "lost-line")
    assert [(line, f"`{lost}`" in message) for line, message in messages] == [(2, True)] * bool(lost)


@pytest.mark.parametrize(
    ("data", "is_odd"),
    [
        ("torches: 140", True),
        ("torches: 1", True),
        ("floods: 33", True),
        ("horns: 1", False),
        ("torches: 24", False),
        ("torches: 4", False),
        ("torches: 100", False),
        ("torches: 99", False),
        ("torches: 1  # just 1, to try the ending", False),
    ],
)
def test_a_setting_with_a_digit_too_many_or_too_few(write, data, is_odd):
    messages = found(write, "missions/m.yaml", f"source: original\n{data}\n", "outlier")
    assert [line for line, _ in messages] == [2] * is_odd


@pytest.mark.parametrize(
    ("description", "cause"),
    [
        ("Four floods are on their way.", "`floods` is 5"),
        ("Five floods are on their way.", None),
        ("There are more than four floods.", None),
        ("Three relics lie in the shrine.", "the mission has 2"),
        ("Two relics lie in the shrine.", None),
    ],
)
def test_a_description_is_held_to_the_missions_numbers(write, description, cause):
    relics = "relics:\n  Bell: {at: shrine}\n  Idol: {at: shrine}\n"
    text = f"source: original\ndescription: {description}\nfloods: 5\n{relics}"
    messages = found(write, "missions/m.yaml", text, "text-disagrees")
    assert [(line, cause in message) for line, message in messages] == [(2, True)] * bool(cause)


def test_original_with_arguments_says_how_to_write_it(write):
    write("road/game.rules", GAME)
    text = 'variant "V" of "road"\nreplace phase Turn(me: Player)\n  original(me)\n'
    [mistake] = lint([write("road/variants/v.rules", text)])
    assert "`original` with no brackets" in mistake.hint


def test_the_words_of_a_title_are_no_names(write):
    write("road/game.rules", GAME + "kind Poet: Poets, Scribes\n")
    variant = write(
        "road/variants/v.rules", 'variant "No Mercy at the Posts" of "road"\nreplace setting floods: number = 4\n'
    )
    assert [each.code for each in lint([variant]) if each.span.source.path == variant] == []


def test_a_variant_may_be_about_what_only_some_missions_have(write):
    rules = 'default mission "open"\nextend kind Edge\n  track locked: flag\n'
    write("road/game.rules", GAME + rules)
    write("road/missions/open.yaml", "source: original\nboard: {grid: 2x1}\n")
    force = 'variant "V" of "road"\naction Force(door: Edge where locked)\n  set door.locked to false\n'
    variant = write("road/variants/v.rules", force)
    assert [each.code for each in lint([variant]) if each.span.source.path == variant] == []
