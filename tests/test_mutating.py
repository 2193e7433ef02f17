"""`test --mutate` lists the changes to the rules that no scenario notices."""

RULES = """language 1
game "Tithe" for 2 players
extend kind Player
  track coins: number = 3
phase Play
  repeat
    Player1 takes an action
action Tax
  require me.coins < 9 else "you have 9 or more, and that is enough"
  pay(Player2, me)
to pay(payer: Player, payee: Player)
  subtract 1 from payer.coins
  add 1 to payee.coins
value is_rich(player: Player) = player.coins > 5
show Player caption "rich" when is_rich
win when Player1.coins > 99
scenario "a tax brings a coin"
  when Player1 plays Tax
  then Player1.coins is 4
"""


def test_it_lists_what_the_scenarios_let_pass_and_changes_no_file(run, write):
    game = write("tithe/game.rules", RULES)
    result = run("test", "--mutate")
    unnoticed = [line.split(": not noticed: ") for line in result.stdout.splitlines() if "not noticed" in line]
    # The scenario never looks at the payer, at the limit or at the ending.
    assert sorted((int(place.rpartition(":")[2]), change.split("`")[1]) for place, change in unnoticed) == [
        (9, 'require me.coins < 10 else "you have 9 or more, and that is enough"'),
        (9, 'require me.coins < 9 else "you have 9 or more, and that is enough"'),
        (9, 'require me.coins <= 9 else "you have 9 or more, and that is enough"'),
        (12, "add 1 to payer.coins"),
        (12, "subtract 1 from payer.coins"),
        (12, "subtract 2 from payer.coins"),
        (16, "win when Player1.coins > 100"),
        (16, "win when Player1.coins >= 99"),
    ]
    # The starting coins, the call gone or swapped, and three of the payee's line.
    assert result.stdout.endswith("Scenarios noticed 6 of 14 changes.\n") and result.returncode == 0
    assert game.read_text() == RULES
    assert "These are 3 of 14." in run("test", "--mutate", "--changes", "3").stdout


def test_nothing_is_changed_while_a_scenario_fails(run, write):
    write("tithe/game.rules", RULES.replace("is 4", "is 5"))
    result = run("test", "--mutate")
    assert result.returncode == 1 and "must all pass first" in result.stdout and "noticed" not in result.stdout


def test_of_a_variant_alone_only_its_own_lines_are_changed(run, write):
    write("tithe/game.rules", RULES)
    variant = write(
        "tithe/variants/alms.rules",
        """variant "Alms" of ".."
action Beg
  add 2 to me.coins
  set Player2.coins to 7
scenario "begging brings two"
  when Player1 plays Beg
  then Player1.coins is 5
""",
    )
    printed = run("test", variant, "--mutate").stdout
    # The second line is dropped, or its number raised.
    assert printed.count("alms.rules:4: not noticed") == printed.count("not noticed") == 2
