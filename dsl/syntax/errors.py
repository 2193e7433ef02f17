"""Puts a syntax error into a designer's words: where the reading got stuck, and what to try."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from lark import Token

from ..diagnostics import Mistake
from ..sources import Span
from ..wording import listed, nearest

# Released rulesets may use any other word as a name, so this never grows.
RESERVED = frozenset[str](
    "and any else every false for from has if in is no none not or then to true when where".split()  # noqa: SIM905
)


@dataclass
class Stuck:
    index: int
    expected: Callable[[], set[str]]


# How a line is written, by a word that marks it.
_EXAMPLES = {
    "declaration": {
        "game": 'game "Noughts and Crosses" for 2 players',
        "variant": 'variant "Short game" of "othello"',
        "kind": 'kind Card from "data/cards.yaml"',
        "enum": "enum Suit: hearts, spades",
        "track": "track round: number = 1",
        "setting": "setting hand_size: number = 5",
        "pile": "pile deck of Card, hidden, shuffled",
        "value": "value strength(card: Card) = card.rank + 1",
        "to": "to discard(card: Card)",
        "phase": "phase Turn(me: Player)",
        "action": "action Play(card: me.hand)",
        "ability": "ability Swift of Hero",
        "phrase": "phrase Collect of Goal",
        "reject": 'reject all Card when rank > 13 because "{it} ranks above a king"',
        "warn": 'warn of all Card when rank > 13 because "{it} ranks above a king"',
        "term": 'term Knight, formerly "Rider"',
        "expect": "expect deck holds 52 cards",
        "win": 'win when no Monster because "the dungeon is clear"',
        "lose": 'lose when no Card in deck because "time has run out"',
        "scenario": 'scenario "an ace beats a king"',
        "insert": "insert after Turn.draw",
        "include": 'include "combat.rules"',
        "strategy": "strategy caution",
        "measure": "measure rounds = round",
    },
    "member": {"track": "track wounds: number = 0", "pile": "pile hand of Card, seen by owner"},
    "clause": {
        "set": "set speed for owner to 2 when it_is_night",
        "add": "add 1 to speed for owner",
        "forbid": 'forbid Move for owner because "you are asleep"',
        "before": "before wound for owner when amount > 1",
        "after": "after wound for owner when amount > 1",
        "action": "action Play(card: me.hand)",
    },
    "phrase_line": {"written": 'written "collect {amount} coins"', "set": "set needed to amount"},
    "advice": {
        "prefer": "prefer Move by 5 when destination.safe",
        "avoid": "avoid card in discard_one by card.rank",
        "judge": "judge by score",
        "pursue": "pursue score >= 10 by 5",
    },
    "statement": {
        "let": "let best = first(me.hand)",
        "set": "set me.score to 0",
        "add": "add 1 to me.score",
        "subtract": "subtract 1 from me.score",
        "put": "put card in me.hand",
        "draw": "draw 2 from deck into me.hand",
        "for": "for each card in me.hand",
        "if": "if me.score > 3",
        "say": 'say "{me} plays {card}"',
        "require": 'require any me.hand else "your hand is empty"',
        "once": "once per Turn",
        "grant": "grant Swift to hero until end of Turn",
        "chooses": "me chooses a card from me.hand",
        "shares": "the team shares 7 hits among Hero",
        "takes": "me takes an action",
    },
    "scenario_line": {
        "given": "given Ace in Player1.hand, Player1.score is 3",
        "when": "when Player1 plays Play(Ace)",
        "then": "then Player1.score is 4",
    },
}

# Habits from programming languages, and how the same thing is said here.
_HABITS = [
    (r"==", "Write `is` to compare two things."),
    (r"!=|<>", "Write `is not` to say that two things differ."),
    (r"&&?", "Write `and`."),
    (r"\|\|?", "Write `or`."),
    (r"\b\d+d\d+\b", "Write `sum(roll(2))` for two six-sided dice, and `roll_die(20)` for one of another size."),
    (r"[-+]=|\+\+", "Write `add 1 to score` or `subtract 1 from score`."),
    (r"=>|=<", "Write `>=` for at least and `<=` for at most."),
    (r"//|/\*", "A comment starts with `#`."),
    (r"[–—−]", "Write a plain `-`."),
    (r"×", "Write `*` to multiply."),
    (r"÷", "Write `/` to divide."),
    (r"[≥≤≠]", "Write `>=`, `<=` or `is not`."),
    (r"\w['’]s\b", "For something's part, write a dot: `hero.wounds`."),
    (
        r"\b(is (greater|more|less|fewer|higher|lower) than|is at (least|most)|equals)\b",
        "Compare with `>`, `>=`, `<`, `<=` or `is`.",
    ),
    (r"^remove .* from", "Write `subtract 1 from x` for a number or list. `remove piece` takes a piece out of play."),
    (r"^(repeat )?until\b.*", "Write `while not` and the condition."),
    (r"^put draw .*", "A draw has its own place to go: `draw from deck into shown`."),
    (r"^put .+ in .+ (in|on|under)\b", "Bracket the pieces, as in `put (Card in hand) in discards`."),
    (r"(?<=\S) otherwise\b", "Put brackets round it, as in `(steps otherwise 0)`."),
    (r"(?<=\S) for each ", "Put brackets round it, as in `(card.rank for each card in hand)`."),
    (r"\d,\d{3}\b", "Write digits alone, with no separators."),
    (r"(?i)^end (the )?turn", "With `use turns`, `end_turn` ends the actions of `me takes actions`."),
    (r"%", "Write `mod` for the remainder."),
    (r"\d\.\d", "Numbers are whole. Count in smaller units instead."),
    (r"['‘’]", "Text goes between double quotes. A name from the data drops its apostrophes and spaces."),
    (r"!", "Write `not`. A name from the data drops its punctuation and spaces."),
    (r";", "Each step goes on a line of its own, with nothing after it."),
]
_FOREIGN_OPENINGS = {
    "elif": "else if",
    "otherwise": "else",
    "def": "to",
    "function": "to",
    "import": "include",
    "print": "say",
    "tell": 'say "..." to player',
    "until": "while not",
    "var": "let",
    "foreach": "for each",
    "break": "stop",
}
_PLACES = {
    "declaration": "at the left margin",
    "member": "under a kind",
    "pile_rule": "under a pile",
    "clause": "under an ability or rule",
    "phrase_line": "under a phrase",
    "advice": "under a strategy",
    "statement": "among the steps of a rule",
    "scenario_line": "in a scenario",
    "placeholder": "between the braces of a message",
}
_DESCRIBED = {"NAME": "a name", "NUMBER": "a number", "STRING": "text in quotes", "$END": "the end of the line"}
_CONTINUATIONS = frozenset(
    [
        ".",
        "[",
        "(",
        "+",
        "-",
        "*",
        "/",
        "..",
        "mod",
        "as",
        "in",
        "is",
        "has",
        "next",
        "except",
        "otherwise",
        "through",
        "where",
        "and",
        "or",
        "with",
        "sorted",
        "grouped",
    ]
)


def stray_character(line: Span, offset: int) -> Mistake:
    character = line.text[offset]
    span = Span(line.source, line.start + offset, line.start + offset + 1)
    if character in '"“„”':
        return Mistake("syntax", "This text has no closing quote.", span, "Text ends on the line where it starts.")
    shown = f"`{character}`" if character.isprintable() else f"invisible character U+{ord(character):04X}"
    return Mistake("syntax", f"I cannot read this {shown}.", span, _habit(line, offset) or "Try removing it.")


def explain(line: Span, tokens: Sequence[Token], stuck: Stuck, start: str, spellings: dict[str, str]) -> Mistake:
    def at(token: Token) -> Span:
        return Span(line.source, line.start + (token.start_pos or 0), line.start + (token.end_pos or 0))

    if not tokens:
        return Mistake("syntax", "These braces are empty.", line, "Name what the message should show here.")
    if bracket := _unclosed(tokens):
        return Mistake("syntax", f"This `{bracket}` is never closed.", at(bracket), "Add the closing bracket.")
    if stuck.index <= 1 and (hint := _opening_hint(tokens, stuck, start, spellings)):
        message = f"A line {_PLACES[start]} cannot start with `{tokens[0]}`."
        return Mistake("syntax", message, at(tokens[0]), hint)

    expected = stuck.expected()
    wanted = _wanted(expected, spellings)
    examples = _EXAMPLES.get(start, {})
    example = next((examples[token] for token in tokens[:3] if token in examples), "")
    pattern = f"Such a line looks like this:\n{example}" if example else ""
    if stuck.index == len(tokens):
        message = f"This line ends too soon: I expected {wanted} after `{tokens[-1]}`."
        return Mistake("syntax", message, at(tokens[-1]), pattern)
    token = tokens[stuck.index]
    keywords = [spellings[name] for name in expected if spellings.get(name, "").isalpha()]
    hint = _habit(line, token.start_pos or 0) or _token_hint(tokens, stuck.index, expected, keywords)
    return Mistake("syntax", f"I expected {wanted} here, but found `{token}`.", at(token), hint or pattern)


def _habit(line: Span, offset: int) -> str:
    for pattern, hint in _HABITS:
        if any(found.start() - 1 <= offset <= found.end() for found in re.finditer(pattern, line.text)):
            return hint
    return ""


def _unclosed(tokens: Sequence[Token]) -> Token | None:
    waiting: list[Token] = []
    for token in tokens:
        if token in ("(", "[", "{"):
            waiting.append(token)
        elif token in (")", "]", "}") and waiting:
            waiting.pop()
    return waiting[-1] if waiting else None


def _opening_hint(tokens: Sequence[Token], stuck: Stuck, start: str, spellings: dict[str, str]) -> str:
    word = str(tokens[0])
    if word == "/":
        return "A comment starts with `#`."
    if word in _FOREIGN_OPENINGS:
        return f"Write `{_FOREIGN_OPENINGS[word]}`."
    examples = _EXAMPLES.get(start, {})
    if word in examples or (stuck.index == 1 and tokens[0].type != "NAME" and start in ("statement", "clause")):
        return ""
    if word.lower() in examples:
        return f"Write `{word.lower()}` in small letters."
    if len(tokens) > (2 if start == "member" else 1) and (near := nearest(word, examples, 1)) and tokens[1] != "=":
        return f"Did you mean `{near[0]}`?"
    if start == "declaration" and "wins" in tokens and "when" in tokens:
        return "Write `a player wins when ...` and call whoever it is `player`, or name the winner in one word."
    if start == "declaration" and word in _EXAMPLES["statement"]:
        return "Steps are indented under the phase, action or procedure that they belong to."
    if start != "declaration" and word in _EXAMPLES["declaration"]:
        return f"`{word}` starts at the left margin."
    if start == "pile_rule":
        return "Only `when empty` goes there."
    if start in ("declaration", "clause", "advice", "scenario_line") and (stuck.index == 0 or tokens[0].type == "NAME"):
        return f"It can start with words such as {listed((f'`{each}`' for each in examples), 'or')}."
    return ""


def _token_hint(tokens: Sequence[Token], index: int, expected: set[str], keywords: list[str]) -> str:
    token = tokens[index]
    if token == ":" and index == len(tokens) - 1:
        return "A block needs no colon: indenting its lines is enough."
    if token == "=":
        return "Write `is` to compare, `set x to 1` to change something, or `let x = 1` to give a name."
    if token == ")" and tokens[index - 1] == "(":
        return "Leave the brackets out when there is nothing to put in them."
    if near := nearest(token, keywords, 1):
        return f"Did you mean `{near[0]}`?"
    if token == "from" and index > 1 and tokens[index - 2] in ("chooses", "choose"):
        return "Say how many are chosen, and give them a name, as in `chooses a card from` or `chooses 2 cards from`."
    if token in RESERVED and "NAME" in expected and "NUMBER" not in expected:
        return f"`{token}` is a word of the language, so it cannot be a name."
    before = tokens[index - 1]
    if index and token.type == before.type == "NAME" and token[0].isupper() and before[0].isupper():
        return f"A name has no spaces in the rules: write `{before}{token}`."
    return ""


def _wanted(expected: set[str], spellings: dict[str, str]) -> str:
    if {"NAME", "NUMBER", "STRING"} <= expected:
        return "a value"
    words = sorted(spellings[name] for name in expected if name in spellings)
    if "." in words:
        # The words that would only carry the expression on are noise. After a sum, `in` is not one of them.
        words = [word for word in words if word not in _CONTINUATIONS or (word == "in" and "next" not in words)]
    choices = [f"`{word}`" for word in words] + [text for name, text in _DESCRIBED.items() if name in expected]
    return listed(choices, "or") if len(choices) <= 8 else "something else"
