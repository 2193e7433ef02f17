"""Writes well-typed rulesets that mix boards, piles, secrets, costs, requirements, abilities, events and endings."""

import random
import re
from textwrap import indent

from hypothesis import strategies
from rulewright.dsl.library import STANDARD, Archive
from rulewright.dsl.loading import archived, load_ruleset
from rulewright.dsl.model.ruleset import Edition

from .phrases import CLAUSES, DECISIONS, LEAVES, PHRASES, STATEMENTS, TYPES

COMPONENTS = """\
language 1
game "Generated" for 1 to 3 players
at most 40 decisions
board from "board.yaml"
enum Suit: hearts, spades
kind Card from "cards.yaml"
  rank: number
  suit: Suit
  track marked: flag
  track charge: number
  pile supply of Card, one for each type
kind Pawn from "pawns.yaml"
  track owner: optional Player
  track hp: number = 2
kind Stone, 4 copies
kind Barrier: Wall
record Pair
  low: number
  high: number
extend kind Player
  track coins: number = 3
  track stash: number, seen by owner
  track goods: counts of Suit = [2 hearts, spades], seen by owner
  pile hand of Card, seen by owner
extend kind Zone
  track height: number
  track mark: optional Player
  pile loot of Card
extend kind Edge
  track open: flag = true
setting limit: number = 4
track n: number
track m: number = 1
track lit: flag
track spot: Zone = b2
track turn_holder: Player
track trail: list of number
track visited: set of Zone
track tally: map of Player to number
track rent: map of Zone to number, otherwise 1
track bank: counts of Suit = [3 hearts, 3 spades]
value wealth(player: Player) = count(player.goods)
publish wealth
phase Aside
action Parry(card: Card in me.hand) during Aside
  put card in discards
value bonus(player: Player) = player.coins mod 2
value may_rest(player: Player) = player.coins > 2
to earn(player: Player, amount: number)
  add amount to player.coins
pile discards of Card
pile deck of Card, hidden, shuffled
"""
_HOLE = re.compile(r"<([-+=]?)([a-z]*)>")
_DEPTH = 3
_LATTICES = ["hexes: 3x3", "hexes: 2x2\ncorners: yes\nsides: yes", "grid: 2x2\nsides: yes"]


def data(grid, twins=2):
    cards = "".join(f"  C{at}: {{rank: {at}, suit: {LEAVES['suit'][at % 2]}, at: deck}}\n" for at in range(1, 7))
    return {
        "board.yaml": f"source: original\n{grid if ':' in grid else f'grid: {grid}'}\n",
        "cards.yaml": f"source: original\nrows:\n{cards}  Twin: {{rank: 2, suit: hearts, at: deck, copies: {twins}}}\n",
        "pawns.yaml": "source: original\nrows:\n  King: {at: a1}\n  Queen: {at: b2}\n  Scout: {copies: 3}\n",
    }


def checked(rules, files, players):
    """The ruleset of some texts, with no disk in between."""
    texts = {"game.rules": rules, "core.rules": (STANDARD / "core.rules").read_text(encoding="utf-8"), **files}
    links = {"game.rules|standard|core": "core.rules", **{f"game.rules|file|{name}": name for name in files}}
    return load_ruleset(archived(Archive(texts, links), Edition("game.rules", None, (), players)))


class Writer:
    """A scope is a list of (type, phrase) pairs: the names in reach."""

    def __init__(self, seed):
        self.random, self.names, self.values, self.procedures = random.Random(seed), 0, [], []

    def name(self, stem):
        self.names += 1
        return f"{stem}_{self.names}"

    def phrase(self, type, scope, depth=_DEPTH):
        local = [text for each, text in scope if each == type]
        if depth > 0 and type in PHRASES and self.random.random() < 0.3 + 0.15 * depth + 0.2 * (type == "flag"):
            calls = [text for each, text in self.values if each == type]
            return self.fill(self.random.choice(calls if calls and self.one_in(4) else PHRASES[type]), scope, depth - 1)
        return self.random.choice(local[-2:] if local and not self.one_in(4) else LEAVES[type])

    def one_in(self, times):
        return self.random.randrange(times) == 0

    def fill(self, template, scope, depth=_DEPTH, nesting=0, may_ask=True):
        """Adds any `<=type>` name to the scope."""
        template = template.replace("<#>", self.name(""))
        new = {(sign, type): self.name(type) for sign, type in _HOLE.findall(template) if sign in ("+", "=") and type}
        inner = scope + [(type, name) for (sign, type), name in new.items() if sign == "+"]
        # The chooser stands before the name that the choice gives.
        first_name = template.find("<+") if "<block>" in template else -1

        def filled(hole):
            sign, type = hole.groups()
            if sign in ("+", "="):
                return new.get((sign, type)) or next(iter(new.values()))
            if type in ("block", "outer"):
                return "\n" + indent(self.block(inner if type == "block" else scope, nesting + 1, may_ask), "  ")
            text = self.phrase(type, scope if sign or hole.start() < first_name else inner, depth)
            is_quoted = template[: hole.start()].count('"') % 2
            return LEAVES[type][0] if is_quoted and re.search('["{]', text) else text

        text = _HOLE.sub(filled, template)
        scope += [(type, name) for (sign, type), name in new.items() if sign == "="]
        return text

    def block(self, scope, nesting=0, may_ask=True):
        scope, lines = list(scope), []
        for _ in range(self.random.randint(1, max(4 - 2 * nesting, 1))):
            is_open = may_ask and nesting < 2
            stock = DECISIONS if is_open and self.one_in(7) else STATEMENTS
            stock = self.procedures if is_open and self.procedures and self.one_in(8) else stock
            stock = [
                each for each in stock if (nesting < 2 or "<block>" not in each) and (may_ask or "earn" not in each)
            ]
            lines.append(self.fill(self.random.choice(stock), scope, 2, nesting, may_ask))
        return "\n".join(lines)

    def parameters(self, most=2):
        return [(type, self.name(type)) for type in self.random.choices([*TYPES], k=self.random.randint(0, most))]

    def signature(self, name, parameters):
        """As it is defined, and as it is called."""
        declared = ", ".join(f"{each}: {TYPES[type]}" for type, each in parameters)
        given = ", ".join(f"<{type}>" for type, _ in parameters)
        return (f"{name}({declared})", f"{name}({given})") if parameters else (name, name)

    def value(self):
        type, scope = self.random.choice([*TYPES]), self.parameters()
        head, call = self.signature(self.name("worth"), scope)
        long = f"\n  let <=number> = <number>\n  if <flag>\n    return <{type}>\n  return <{type}>"
        loop = f"\n  for each <+zone> in <-zones>\n    if <flag>\n      return <{type}>\n  return <-{type}>"
        body = self.fill(self.random.choice([f" = <{type}>", f" = <{type}>", long, loop]), scope)
        self.values.append((type, call))
        return f"value {head}: {TYPES[type]}{body}"

    def procedure(self):
        head, call = self.signature(self.name("deed"), scope := self.parameters())
        text = f"to {head}\n{indent(self.block(scope), '  ')}"
        self.procedures.append(call)
        return text

    def action(self):
        scope, given, parameters, gates = [("player", "me")], [("player", "me")], [], []
        for at in range(self.random.randint(0, 2)):
            type = self.random.choice(["zone", "zone", "zone", "card", "card", "pawn", "number", "player"])
            domain = self.phrase(f"{type}s", given, self.random.choice([0, 0, 2]))
            given.append((type, self.name(type)))
            scope.append(given[-1])
            parameters.append(f"{'then ' * (at > 0 and self.one_in(3))}{scope[-1][1]}: {domain}")
            gates += [self.gate(scope) for _ in range(self.random.randint(0, 2))]
        gates += [self.gate(scope)] if self.one_in(3) else []
        gates = [
            each for at, each in enumerate(gates) if "per Turn" not in each or "per Turn" not in "".join(gates[:at])
        ]
        head = self.name("Act") + (f"({', '.join(parameters)})" if parameters else "")
        if self.one_in(12):
            head, gates = f"{head} at any time", ["once per Turn", *(each for each in gates if "per Turn" not in each)]
        return f"action {head}\n" + indent("\n".join([*gates, self.block(scope)]), "  ")

    def gate(self, scope):
        require = 'require <flag> else "not {<card>} at {<zone>}"'
        cost = f"{self.name('fee')}: cost <number> mod 3 from <player>.{self.random.choice(['coins', 'stash'])}"
        other = self.random.choice(
            ["<goods> from <player>.goods to bank", "1 from <player>.goods[<suit>]", "1 from rent[<zone>] to n"]
        )
        gates = [
            *[require] * 6,
            cost,
            cost,
            f"{self.name('fee')}: cost {other}",
            "let <=number> = <number>",
            "at most 2 times per Turn",
        ]
        return self.fill(self.random.choice(gates), scope, self.random.choice([1, 1, 2, 3]))

    def clause(self, tie=""):
        scope = [("player", "player")]
        if self.one_in(2):
            # A modifier must not read what it modifies.
            values, self.values = self.values, []
            text = "bonus may_rest"
            while len(re.findall("bonus|may_rest", text)) > 1:
                head, to, rest = self.random.choice(CLAUSES).partition(" to at ")
                head, by, factor = head.partition(" by ")
                text = self.fill(f"{head}{tie}{by}{factor}{to}{rest} when <flag>", scope, 2)
            self.values = values
            return text
        timing, scope = self.random.choice(["before", "after", "after", "instead of"]), [*scope, ("number", "amount")]
        last = self.random.choice(["", "\n  cancel", "\n  add 1 to amount"]) if timing == "before" else ""
        head = self.fill(f"{timing} earn{tie} when <flag>, priority {self.random.randint(0, 2)}", scope, 1)
        return f"{head}\n{indent(self.block(scope, 1, may_ask=False), '  ')}{last}"

    def rule(self):
        return f"rule {self.name('law')}\n{indent(self.clause(), '  ')}"

    def ending(self):
        verdict = self.random.choice(["win", "lose", "tie", "rank by highest coins, lowest stash"])
        return self.fill(f"{verdict} when m is not 1 and <flag>" if self.one_in(2) else f"{verdict} when <flag>", [], 2)

    def caption(self):
        kind, type = self.random.choice([("Player", "player"), ("Card", "card"), ("Pawn", "pawn"), ("game", "")])
        shown = self.random.choice([*TYPES, "number", "number", "flag"])
        phrase = self.fill(self.random.choice(PHRASES[shown]), [(type, "subject")], self.random.randint(0, 2))
        name = self.name("shown")
        definition = f"value {name}{f'(subject: {kind})' * bool(type)}: {TYPES[shown]}"
        return f'{definition} = {phrase}\nshow {kind} caption "{{{name}}}"'

    def frame(self):
        refill = "  when empty\n    put (Card in discards) in deck\n    shuffle deck\n" * self.one_in(3)
        lucky = "\n".join(self.clause(self.random.choice(["", " for owner"])) for _ in range(2))
        setup, upkeep = self.block([], 1, may_ask=False), self.block([("player", "me")], 1)
        return (
            f"{refill}ability Lucky of Player\n{indent(lucky, '  ')}\n"
            "phase Setup\n  put 2 Stone in b1\n  for each player in Player\n    draw 2 from deck into player.hand\n"
            f"{indent(setup, '  ')}\n"
            "phase Play\n  repeat\n    for each player in Player\n      Turn(player)\n"
            f"phase Turn(me: Player)\n  me takes an action\n  me takes an action\n{indent(upkeep, '  ')}\n"
            "action Wait\n  add 1 to m\n"
        )


class Generated:
    def __init__(self, seeds):
        """Each seed after the first writes one definition, so that Hypothesis can shrink a ruleset by dropping some."""
        writer = Writer(hash(tuple(seeds[:2])))
        self.seed, self.players = seeds[0], writer.random.randint(1, 3)
        self.files = data(writer.random.choice(["2x2", "3x3", "3x3", "4x2", "4x4", "9x8", *_LATTICES]))
        parts = [COMPONENTS + writer.frame()]
        sorts = [
            *[Writer.action] * 5,
            *[Writer.value] * 3,
            Writer.procedure,
            Writer.rule,
            Writer.ending,
            Writer.caption,
        ]
        for at, seed in enumerate(seeds[1:]):
            writer.random.seed(hash((seed, seeds[0], seeds[: at + 1].count(seed))))
            parts.append(writer.random.choice(sorts)(writer))
        self.rules = "\n".join(parts) + "\n"

    def checked(self):
        return checked(self.rules, self.files, self.players)

    def __repr__(self):
        return (
            f"for {self.players} on {self.files['board.yaml'].splitlines()[1:]}:\n{self.rules.removeprefix(COMPONENTS)}"
        )


SEEDS = strategies.integers(0, 2**32)
RULESETS = strategies.lists(SEEDS, min_size=8, max_size=20).map(Generated)
