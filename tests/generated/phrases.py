"""The phrases that generated rulesets are made of, by the type that each gives.

`<cards>` is a hole for a phrase of that type. `<+card>` is a new name, which the other holes can use, but for one
written `<-cards>`. In a statement, `<=card>` is a new name for the lines that follow, and `<block>` is a block.
"""

TYPES = {
    "number": "number",
    "flag": "flag",
    "player": "Player",
    "zone": "Zone",
    "card": "Card",
    "pawn": "Pawn",
    **{f"{each}s": f"list of {name}" for each, name in (("number", "number"), ("zone", "Zone"), ("card", "Card"))},
    "pawns": "list of Pawn",
    "players": "list of Player",
}

LEAVES = {
    "number": ["0", "1", "2", "3", "n", "m", "limit", "Player1.coins"],
    "flag": ["true", "lit", "(n > m)"],
    "player": ["Player1", "turn_holder", "(last(Player) otherwise Player1)"],
    "zone": ["a1", "b2", "b1", "spot"],
    "card": ["C1", "C2", "C3"],
    "pawn": ["King", "Queen"],
    "numbers": ["[1, 2, 2]", "(0..3)", "trail"],
    "zones": ["Zone", "[a1, b2, a1]"],
    "cards": ["Card", "(Card in discards)", "(Card in deck)", "(Card in Player1.hand)", "(spare Card)", "(all Card)"],
    "pawns": ["Pawn", "(all Pawn)", "(spare Pawn)"],
    "players": ["Player"],
    "pile": ["deck", "discards", "table", "a1.loot"],
    "heading": ["north", "east", "south", "southeast"],
    "suit": ["hearts", "spades"],
    "goods": ["bank", "Player1.goods", "[1 hearts]", "[2 spades, hearts]"],
    "guard": ["", "through open edges", "through (height < 2) zones"],
}


def _of_any_list(item):
    many = f"<{item}s>"
    return [
        f"(<+{item}> in <-{item}s> where <flag>)",
        f"(<+{item}> in <-{item}s> where <flag>)",
        f"({many} + {many})",
        f"({many} except <{item}>)",
        f"[<{item}>, <{item}>]",
        f"take(<number>, {many})",
        f"drop(<number>, {many})",
        f"reversed({many})",
        f"unique({many})",
        f"starting_from(<{item}>, {many})",
        f"(if <flag> then {many} else {many})",
        f"(<{item}> for each <+number> in <-numbers>)",
    ]


def _one_of(item):
    fallback = LEAVES[item][0]
    return [
        f"(first(<{item}s>) otherwise <{item}>)",
        f"(last(<{item}s>) otherwise {fallback})",
        f"(<{item}s>[<number>] otherwise {fallback})",
        f"(if <flag> then <{item}> else <{item}>)",
    ]


_ITEMS = ("number", "zone", "card", "pawn", "player")

PHRASES = {
    "number": [
        *(f"(<number> {sign} <number>)" for sign in ("+", "+", "-", "*")),
        "(<number> / 2)",
        "(<number> / 2 rounded up)",
        *("<goods>[<suit>]", "count(<goods>)", "<player>.wealth", "rent[<zone>]", "count(could_be(<card>))"),
        *("count(<card>.supply)", "count(handfuls(2, <goods>))", "count(types of Card where rank > <number>)"),
        "sum((Piece in <zone> where it is a Pawn and hp > 0).hp)",
        "(<number> mod 3)",
        "(<number> mod (1 + abs(<number>)))",
        "(-<number>)",
        "min(<number>, <number>)",
        "max(<number>, <number>)",
        "(min(<numbers>) otherwise 0)",
        "(max(<numbers>) otherwise 0)",
        "sum(<numbers>)",
        *(f"count(<{each}s>)" for each in _ITEMS),
        *("<player>.coins", "<player>.stash", "<card>.rank", "<card>.charge", "<pawn>.hp"),
        *("<zone>.height", "<zone>.row", "bonus(<player>)", "Pair(<number>, <number>).low"),
        "(distance(<zone>, <zone>) <guard> otherwise 9)",
        "(position(<card>, <cards>) otherwise 0)",
        "(tally[<player>] otherwise 0)",
        "({1: <number>, 2: <number>}[<number>] otherwise 0)",
        "count(<cards> grouped by suit)",
        "count(Edge next to <zone> where open)",
        "count(Piece in <zones>)",
        "count(group(<zone>) <guard>)",
        *_one_of("number"),
    ],
    "flag": [
        *(f"(<number> {sign} <number>)" for sign in ("<", "<=", ">", ">=", "is", "is not")),
        *("(<flag> and <flag>)", "(<flag> or <flag>)", "(not <flag>)", "may_rest(<player>)"),
        *(f"(<{each}> is in <{each}s>)" for each in _ITEMS),
        *(f"(<{each}> is <{each}>)" for each in _ITEMS),
        *(f"({word} <{each}s>)" for each in _ITEMS for word in ("any", "no")),
        *(f"(any {kind} {where} <zone>)" for kind in ("Pawn", "Stone", "Piece") for where in ("in", "next to")),
        *("(any Stone in <zones>)", "(any <cards> has zone is <zone>)", "(any <pawns> has zone is <zone>)"),
        *("(every <cards> has rank > <number>)", "(<numbers> < <numbers>)", "(<card>.suit is <suit>)"),
        *("(<goods> is in <goods>)", "(<goods> is <goods>)", "(<card> is marked)", "(every <pawns> is in <zone>)"),
        *("(no <pawns> is a Scout)", "(<cards> are not marked)"),
        *("<card>.marked", "(<card> is in play)", "(<pawn>.owner is none)", "(<player> has Lucky)"),
        *("(<card>.holder is <player>)", "(<card>.place is <pile>)", "(<pawn> is a Scout)", "(<card>.type is Twin)"),
        *("((first(Piece in <zone>) as Pawn) is not none)", "(<zone>.mark is <player>)"),
    ],
    "player": ["(<pawn>.owner otherwise Player1)", "(<zone>.mark otherwise <player>)", *_one_of("player")],
    "zone": ["(<pawn>.zone otherwise <zone>)", "(<card>.zone otherwise a1)", *_one_of("zone")],
    "card": _one_of("card"),
    "pawn": _one_of("pawn"),
    "numbers": [
        "flatten(turned([<numbers>, <numbers>], <number>))",
        *("<cards>.rank", "<zones>.height", "<players>.coins", "(0..min(<number>, 5))"),
        "(<number> for each <+card> in <-cards>)",
        "(<number> for each <+zone> in <-zones>)",
        *_of_any_list("number"),
    ],
    "zones": [
        *("(Zone next to <zone> <guard>)", "(ray(<zone>, <heading>) <guard>)", "(group(<zone>) <guard>)"),
        *("(steps_toward(<zone>, <zone>) <guard>)", "flatten(rays(<zone>) <guard>)", 'flatten(shapes(<zone>, "XX"))'),
        *("<pawns>.zone", "Wall.zones", "(<zones> with highest height)"),
        *_of_any_list("zone"),
    ],
    "cards": [
        *("(Card in <pile>)", "(Card in <player>.hand)", "(Card in <zones>.loot)", "(<cards> where suit is <suit>)"),
        *("(<cards> sorted by rank)", "(<cards> with lowest rank)", "flatten(<cards> grouped by suit)"),
        *_of_any_list("card"),
    ],
    "pawns": [
        *("(Pawn in <zone>)", "(Pawn in <zones>)", "(Pawn next to <zone>)", "(<pawns> where owner is <player>)"),
        *_of_any_list("pawn"),
    ],
    "players": ["(<players> with highest coins)", "(<players> sorted by stash)", *_of_any_list("player")],
    "pile": ["<player>.hand", "<zone>.loot", "<card>.supply"],
    "goods": ["<player>.goods", "(<goods> - <goods>)", "(<goods> + [<suit>])", "[(<number> mod 3) <suit>]"],
    "guard": ["through (any Piece in it) zones", "through open edges through (it is not <zone>) zones"],
}

STATEMENTS = [
    *(f"let <={each}> = <{each}>" for each in TYPES),
    *(f"set {target} to <number> mod 7" for target in ("n", "m", "<player>.stash", "<zone>.height", "<pawn>.hp")),
    *("add <number> mod 4 to <player>.coins", "subtract 1 from n", "set <card>.charge to <number> mod 3"),
    *("set lit to <flag>", "set <card>.marked to <flag>", "set spot to <zone>", "set turn_holder to <player>"),
    *("set <pawn>.owner to <player>", "set <zone>.mark to <player>", "set tally[<player>] to <number> mod 5"),
    *("set trail to take(4, <numbers>)", "subtract <number> from trail", "add <zone> to visited"),
    *("put <pawn> in <zone>", "put take(2, <pawns>) in <zone>", "put a Scout in <zone>", "put a Stone in <zone>"),
    *(
        "put Wall across ([<zone>] + take(2, <zones>))",
        "put a Stone on King",
        "remove take(1, <pawns>)",
        "remove <card>",
    ),
    *(
        "put <card> in <pile>",
        "put take(3, <cards>) in <pile>",
        "put <card> under <pile>",
        "put <card> in <zone> face down",
    ),
    *("draw from deck into <pile>", "draw from <pile> into <pile>", "draw 2 from deck into <player>.hand"),
    *("draw from deck face down", "shuffle <pile>", "reveal take(2, <cards>)", "reveal <card> to <player>"),
    *("let <=cards> = peek(deck, 2)", "let <=numbers> = roll(2)", "let <=number> = random(1..3)"),
    *("give <goods> from bank to <player>.goods", "give <goods> from <player>.goods to bank", "give 2 from n to m"),
    *("set <player>.goods[<suit>] to <number> mod 3", "add 1 to rent[<zone>]", "let <=number> = roll_die(4)"),
    *("draw from the bottom of <pile> into <pile>", "draw at random from <pile> into <pile>"),
    *("let <=cards> = shuffled(take(3, <cards>))", "reveal suit of (Card in <pile>) to <player>"),
    "reveal which of (Card in <player>.hand) has rank > 3",
    "if King is in play and Queen is in play\n  swap King with Queen",
    "for each edge<#> in Edge next to <zone>\n  set edge<#>.open to <flag>",
    *("grant Lucky to <player>", "grant Lucky to <player> from <card> until end of Turn"),
    *("grant Lucky to <player> until next Turn", "revoke Lucky from <player>"),
    *('say "{<number>}, {<cards>} and {<zone>}"', 'say "{<card>}, {<pawns>}" to <player>', 'say "{<flag>}"'),
    *("if <flag><block>", "if <flag><block>\nelse<block>", "if <flag><block>\nelse if <flag><block>\nelse<block>"),
    *(f"for each <+{each}> in take(3, <-{each}s>)<block>" for each in _ITEMS),
    *("repeat 2 times<block>", "let left<#> = 2\nwhile left<#> > 0 and <flag>\n  subtract 1 from left<#><block>"),
    *("if <flag>\n  stop", "if <flag> and n > 4\n  <player> wins", "earn(<player>, <number> mod 3)"),
]

DECISIONS = [
    *(f"<player> chooses a <+{each}> from <-{each}s><block>\nelse<outer>" for each in _ITEMS),
    "<player> may choose a <+card> from <-cards><block>",
    "<player> may take Parry<block>\nelse<block>",
    "Player1 chooses 0..2 lost<#> from Player1.goods\ngive lost<#> from Player1.goods to bank",
    '<player> may "do it"<block>\nelse<block>',
    "<player> chooses 0..2 <=cards> from <cards>",
    "<player> chooses any <=numbers> from (1..4) such that sum(<=>) < 6",
    "<player> arranges <=zones> from take(3, <zones>)",
    "<player> shares 3 <=players> among Player at most (1 + abs(coins)) each",
    "each one<#> in Player secretly chooses a bid<#> from 1..2\nset n to bid<#>[Player1] otherwise 0",
]

CLAUSES = [
    *("add <number> to bonus", "multiply bonus by 2", "limit bonus to at most <number>", "subtract 1 from bonus"),
    *("limit bonus to at least 1", "allow may_rest", "forbid may_rest"),
]
