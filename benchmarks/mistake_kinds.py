"""The kinds of mistake that `planted.py` plants. Each finds every place in a file where it could be made.

A place is chosen by its form alone, never by whether anything would notice.
"""

import re
from dataclasses import dataclass

from rulewright.dsl.data.reading import read_yaml
from rulewright.dsl.diagnostics import Report
from rulewright.dsl.layers import is_data
from rulewright.dsl.model.call_graph import call_graph_of
from rulewright.dsl.sources import Span
from rulewright.dsl.syntax.trees import declarations
from rulewright.dsl.wording import identifier

KINDS = {}
DEFINITIONS = ("value", "procedure", "phase", "kind", "track", "pile", "setting", "attribute", "ability")
EFFECTS = ("assign", "increase", "decrease", "put", "put_under", "remove", "shuffle", "draw", "perform")
NUMBERS = ("hand_size", "starting_hand", "catastrophes_each", "team_size")


@dataclass
class File:
    source: object
    # The names of the game's pieces, and its former names by today's.
    pieces: set
    formerly: dict
    # Where the values are defined that only claims, captions and strategies use. They are not rules of the game.
    aside: set

    def nodes(self, *kinds):
        lines = () if is_data(self.source) else declarations(self.source, Report())
        rules = (line for line in lines if line.kind not in ("scenario", "background", "term", "synonym"))
        return [each for line in rules for each in line.walk() if each.kind in kinds]

    def in_play(self, *kinds):
        claims = (
            "expect",
            "expect_count",
            "expect_route",
            "expect_some_route",
            "invariant",
            "show",
            "strategy",
            "measure",
        )
        values = [each for each in self.nodes("value") if each[0].span in self.aside]
        aside = {each for claim in [*self.nodes(*claims), *values] for each in claim.walk()}
        return [each for each in self.nodes(*kinds) if each not in aside]

    def entries(self):
        """(depth, key's place, value) for every entry of a data file."""
        waiting = [(0, read_yaml(self.source, Report()))] if is_data(self.source) else []
        for depth, datum in waiting:
            waiting += [
                (depth + 1, each) for each in (*datum.items, *(entry.value for entry in datum.entries.values()))
            ]
            yield from ((depth, entry.key, entry.value) for entry in datum.entries.values())

    def found(self, pattern, data=True):
        matches = re.finditer(pattern, self.source.text, re.MULTILINE) if is_data(self.source) == data else ()
        spans = [Span(self.source, *each.span(each.lastindex or 0)) for each in matches]
        return [each for each in spans if "#" not in line_of(each).text[: each.column]]

    def rows(self):
        """The rows of pieces that are written on one line."""
        return [key for depth, key, _ in self.entries() if depth == 1 and key.text in self.pieces and is_alone(key)]


def kind(group):
    def register(find):
        KINDS[find.__name__.replace("_", " ")] = (group, find)

    return register


def line_of(span):
    start = span.source.line_starts[span.line - 1]
    return Span(span.source, start, start + len(span.source.line_text(span.line)) + 1)


def is_alone(span):
    """Whether nothing is indented under its line."""
    line = line_of(span)
    after = span.source.text[line.end :].partition("\n")[0]
    return len(after) - len(after.lstrip()) <= len(line.text) - len(line.text.lstrip())


def slip(word):
    middle = len(word) // 2
    swapped = word[: middle - 1] + word[middle] + word[middle - 1] + word[middle + 1 :]
    return (
        swapped
        if swapped != word and swapped.isalpha() and word[middle - 1].islower()
        else word[:middle] + word[middle - 1 :]
    )


def uses(file):
    names = [each for parent in file.nodes("member", "call", "perform", "is", "in", "any") for each in parent.rest()]
    return [each.span for each in names if each.kind == "NAME" and len(each.text) > 3]


@kind("name")
def misspelt_name_in_a_rule(file):
    return [(span, slip(span.text)) for span in uses(file)]


@kind("name")
def wrong_case_in_a_rule(file):
    return [(span, span.text[0].swapcase() + span.text[1:]) for span in uses(file)]


@kind("name")
def misspelt_name_in_data(file):
    values = [each for _, _, value in file.entries() for each in (value, *value.items)]
    decks = [key for _, key, value in file.entries() if value.text.isdigit()]
    spans = [*(each.span for each in values if each.text), *decks]
    return [(span, slip(span.text)) for span in spans if span.text in file.pieces and len(span.text) > 3]


@kind("name")
def misspelt_column(file):
    return [
        (key, slip(key.text)) for depth, key, _ in file.entries() if depth == 2 and re.fullmatch("[a-z_]{4,}", key.text)
    ]


@kind("name")
def former_name(file):
    spans = [span for name in file.formerly for data in (True, False) for span in file.found(rf"\b{name}\b", data)]
    return [(span, file.formerly[span.text]) for span in spans if not line_of(span).text.startswith("term")]


@kind("name")
def rename_of_the_definition_alone(file):
    names = [each[0].span for each in file.nodes(*DEFINITIONS) if not line_of(each.span).text.startswith("replace")]
    return [
        (span, "Renamed" if span.text[0].isupper() else "renamed")
        for span in names
        if span.text not in ("Setup", "Play")
    ]


@kind("name")
def second_spelling_in_a_text(file):
    texts = [each.span for each in file.nodes("STRING")]
    texts += [value.span for _, key, value in file.entries() if key.text in ("description", "effect")]
    words = [
        Span(file.source, text.start + each.start(), text.start + each.end())
        for text in texts
        for each in re.finditer(r"\{[^}]*\}|\b[A-Z][a-z]{4,}\b", text.text)
        if each[0] in file.pieces
    ]
    return [(span, slip(span.text)) for span in words] + [(span, "Aaahh!") for span in file.found("Aaahh!!")]


@kind("name")
def change_to_a_rule_that_does_not_exist(file):
    changes = file.nodes("replace", "replace_step", "insert_before", "insert_after", "remove_step")
    return [(each[0][0].span, slip(each[0][0].text)) for each in changes if len(each[0][0].text) > 3]


@kind("name")
def row_pasted_twice(file):
    return [(line_of(key), line_of(key).text * 2) for key in file.rows()]


@kind("count")
def copies_off_by_one(file):
    spans = [
        value.span
        for depth, key, value in file.entries()
        if key.text == "copies" or (depth == 1 and key.text in file.pieces)
    ]
    spans += [each[0].span for each in file.nodes("rows_counted")]
    return [
        (span, str(int(span.text) + step))
        for span in spans
        if span.text.isdigit()
        for step in (1, -1)
        if int(span.text) + step
    ]


@kind("count")
def row_left_out(file):
    is_mission = "missions" in file.source.name and "data" not in file.source.name
    return [] if is_mission else [(line_of(key), "") for key in file.rows()]


@kind("count")
def wrong_stated_total(file):
    return [(each[1].span, str(each[1].number + 1)) for each in file.nodes("expect_count")]


@kind("count")
def set_up_that_needs_too_many(file):
    edits = [(value.span, value.text + "0") for _, key, value in file.entries() if key.text in NUMBERS]
    return edits + [(span, ", ".join([span.text] * 41)) for span in file.found(r"^  \w+: \[(Walker)\]")]


@kind("count")
def level_missing_from_a_table(file):
    edits = [(span, "") for span in file.found(r"amounts: \[\d+, \d+, \d+(, \d+)\]")]
    return edits + [(span, "") for span in file.found(r"^ +(?:yellow|orange|red): \[.*\n")]


@kind("count")
def thresholds_out_of_order(file):
    spans = file.found(r"threshold: (\d+)")
    return [(span, span.text + "0") for span in spans[1:-1]] + [(span, span.text[0]) for span in spans[2:]]


@kind("board")
def door_drawn_as_a_wall(file):
    return [(span, "-") for span in file.found(r"-([A-Z])-")] + [
        (span, "|") for span in file.found(r"^ +\|.* ([A-Z]) ")
    ]


@kind("board")
def character_lost_from_a_drawing(file):
    return [(span, "") for span in file.found(r"^ +(?:\+-|\| \w|[.~TC]{3}(?=[.~TC]*$)|\|(?= ))(.)")]


@kind("board")
def marker_in_a_zone_that_is_not_there(file):
    return [
        (span, "garage") for span in file.found(r"(?:\bat|^start|^exit): ([a-z_]+)") if "missions" in file.source.name
    ]


@kind("board")
def key_hidden_behind_its_own_door(file):
    behind = ("depot", "pumps") if "depot" in file.source.text else ()
    spans = file.found(r"^hiding_places: \[(\w+)") + file.found(r"^hiding_places: \[\w+, (\w+)")
    return [(span, zone) for span in spans for zone in behind]


@kind("form")
def bracket_or_quote_not_closed(file):
    return [(span, "") for data in (True, False) for span in file.found(r'^[^#\n"]*(?:[(\[{].*|".*)([)\]}"])$', data)]


@kind("form")
def colon_left_out_of_data(file):
    return [(Span(file.source, key.end, key.end + 1), "") for depth, key, _ in file.entries() if depth]


@kind("form")
def include_forgotten(file):
    return [(line_of(each.span), "") for each in file.nodes("include", "use", "data")]


@kind("form")
def line_indented_one_level_too_little(file):
    last = [each.block[-1].span for each in file.nodes("if", "for_each", "while") if not each.block[-1].block]
    return [(Span(file.source, span.start - 2, span.start), "") for span in last]


def dropped(file, *kinds):
    nodes = [each for each in file.in_play(*kinds) if not each.block and "\n" not in each.text]
    return [(line_of(each.span), "") for each in nodes]


@kind("logic")
def phase_never_called(file):
    return [edit for edit in dropped(file, "perform") if re.search(r"(^ +|: )[A-Z]\w+(\(.*\))?$", edit[0].text)]


@kind("logic")
def step_forgotten(file):
    return dropped(file, *EFFECTS)


@kind("logic")
def requirement_forgotten(file):
    return dropped(file, "require", "limit")


@kind("logic")
def cost_forgotten(file):
    return dropped(file, "cost")


@kind("logic")
def ending_forgotten(file):
    return dropped(file, "ending", "winner_ending", "end", "wins")


@kind("logic")
def comparison_the_wrong_way_round(file):
    signs = [each[1].span for each in file.in_play("compare")]
    return [(span, span.text.translate(str.maketrans("<>", "><"))) for span in signs]


@kind("logic")
def comparison_off_by_one(file):
    signs = [each[1].span for each in file.in_play("compare")]
    return [(span, span.text[0] if len(span.text) == 2 else span.text + "=") for span in signs]


@kind("logic")
def not_forgotten(file):
    return [(Span(file.source, each.span.start, each[0].span.start), "") for each in file.in_play("not")]


@kind("logic")
def or_in_place_of_and(file):
    return [(Span(file.source, each[0].span.end, each[1].span.start), " or ") for each in file.in_play("and")]


@kind("logic")
def listener_that_sets_itself_off(file):
    calls = {each[0].text: each for each in file.nodes("procedure") if not each.maybe(2)}
    edits = []
    for name, node in calls.items():
        arguments = ", ".join(each[0].text for each in node[1].rest())
        rule = f"\nrule echo\n  after {name}\n    {name}{f'({arguments})' * bool(arguments)}\n"
        edits.append((Span(file.source, len(file.source.text), len(file.source.text)), rule))
    return edits


def names_in(ruleset):
    pieces = {row.name for row in ruleset.components.kinds["Piece"].all_rows}
    formerly = {term.name: term.former for term in ruleset.terms.terms}
    aside = {each.span for each in call_graph_of(ruleset).outside_play}
    return pieces | set(map(identifier, pieces)), formerly, aside
