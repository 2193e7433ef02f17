"""Declares kinds, enums, records and their members."""

from __future__ import annotations

import re

from ..diagnostics import AlreadyReported, Mistake
from ..extension import Merged
from ..limits import KIND_DEPTH
from ..model.board import ZONE_SORTS
from ..model.types import NUMBER, TEXT, Field, Kind, Record, Type, Visibility, list_of, optional
from ..sources import BUILT_IN
from ..syntax.tree import BROKEN, Node
from .context import Context
from .faces import check_drawable
from .names import WHEREABOUTS
from .phrase_rows import Said
from .phrases import adopt_phrase, declare_wordings

# In the order that ids are given out. The interpreter relies on zones coming first, and places next.
_BUILT_IN_KINDS = {
    "Thing": None,
    "Place": "Thing",
    "Zone": "Place",
    "Piece": "Place",
    "Pile": "Place",
    "Player": "Thing",
    "Edge": "Thing",
    "Direction": "Thing",
    "Action": "Thing",
    "Ability": "Thing",
}
ROW_COLUMNS = ("copies", "at", "plural")
_MEMBERS = ("attribute", "track", "pile")
_AUDIENCES: dict[str, Visibility] = {"owner": "owner", "others": "others"}


def declare_kinds(context: Context, merged: Merged) -> dict[Field, Node]:
    """Returns the line that declares each of the author's fields."""
    _declare_built_ins(context)
    written = [each.node for each in merged.defined("kind", "enum", "record", "phrase")]
    for node in list(written):
        name = node[0]
        if name.text in context.kinds:
            hint = f"To add to it, write `extend kind {name.text}`."
            context.report.add(Mistake("duplicate-name", f"`{name.text}` is built in.", name.span, hint))
            context.report.unread_words.update(line[0].text for line in node.block if line.parts)
            written.remove(node)
        elif node.kind == "record":
            context.components.records[name.text] = Record(name.text, name.span)
        else:
            context.kinds[name.text] = Kind(
                name.text, name.span, is_enum=node.kind != "kind", is_phrase=node.kind == "phrase"
            )
    for node in written:
        if node.kind != "record":
            context.kinds[node[0].text].parent = context.kinds["Piece" if node.kind == "kind" else "Thing"]
    for node in written:
        if node.kind == "kind" and node.maybe(1):
            with context.report.attempt():
                _set_parent(context, context.kinds[node[0].text], node[1])
        elif node.kind == "phrase":
            with context.report.attempt():
                adopt_phrase(context, node)
    for kind in context.kinds.values():
        if kind.parent:
            kind.parent.children.append(kind)

    lines: dict[Field, Node] = {}
    extensions = [item for _, item in merged.data if isinstance(item, Node) and item.kind == "extend"]
    for node in [*written, *extensions]:
        owner = context.kinds.get(node[0].text) or context.components.records.get(node[0].text)
        if owner is None and node[0].text in ZONE_SORTS and not context.report.found:
            hint = "A board of `hexes:` or a `grid:` gets them from `corners: yes` and `sides: yes`."
            context.report.add(Mistake("unknown-name", f"This board has no {node[0].text}.", node[0].span, hint))
            context.report.unread_words.add(node[0].text)
        for line in (each for each in node.block if node.kind != "phrase" or each.kind in _MEMBERS):
            _declare_member(context, owner, line, lines)
    for node in (each for each in written if each.kind == "phrase"):
        with context.report.attempt():
            declare_wordings(context, node, lines)
    for definition in merged.defined("setting", "track", "pile"):
        with context.report.attempt():
            field = _field(context, definition.node, None)
            context.components.shared[field.name], lines[field] = field, definition.node
    _refuse_endless_records(context)
    return lines


def _declare_built_ins(context: Context) -> None:
    kinds = context.kinds
    for name, parent in _BUILT_IN_KINDS.items():
        is_enum = name in ("Direction", "Action", "Ability")
        kinds[name] = Kind(name, BUILT_IN, kinds[parent] if parent else None, is_enum)
    for name in dict.fromkeys(context.components.geometry.sorts):
        kinds[name] = Kind(name, BUILT_IN, kinds["Zone"])
    for owner, name, type in [
        ("Thing", "name", TEXT),
        ("Piece", "home", optional(kinds["Place"].type)),
        ("Zone", "row", NUMBER),
        ("Zone", "column", NUMBER),
        ("Edge", "ends", list_of(kinds["Zone"].type)),
        ("Direction", "opposite", kinds["Direction"].type),
        ("Ability", "description", TEXT),
    ]:
        kinds[owner].members[name] = Field(name, BUILT_IN, type, owner=kinds[owner])


def _set_parent(context: Context, kind: Kind, written: Node) -> None:
    parent = context.piece_kind(written)
    if kind in parent.lineage:
        raise Mistake("type", f"`{kind.name}` would be a kind of itself.", written.span)
    kind.parent = parent
    if any(len(each.lineage) > KIND_DEPTH for each in context.kinds.values()):
        kind.parent = context.kinds["Piece"]
        raise Mistake("too-large", f"Kinds can be nested {KIND_DEPTH} deep.", written.span)


def _declare_member(context: Context, owner: Kind | Record | None, line: Node, lines: dict[Field, Node]) -> None:
    if line.kind == BROKEN:
        return
    replaces, line = line.kind == "replace", line[0] if line.kind == "replace" else line
    name = line[0]
    with context.report.attempt():
        if owner is None:
            context.report.unread_words.add(name.text)
            return
        if replaces:
            own = [each for each, member in owner.members.items() if member in lines]
            if name.text not in own:
                raise context.terms.unknown(
                    name.text, name.span, own, f"`{owner.name}` has no `{name.text}` to replace."
                )
            del lines[owner.members.pop(name.text)]
        if isinstance(owner, Record):
            if line.kind != "attribute":
                raise Mistake("misplaced", "A record holds plain values only.", line.span, "Write `name: type`.")
            related = [owner.members]
        else:
            # A member that is added to an enum is free to share its name with one of a phrase.
            family = [*reversed(owner.lineage), *owner.descendants]
            related = [each.members for each in family if each.is_phrase == owner.is_phrase]
            if name.text in ROW_COLUMNS or (owner.is_piece and name.text in ("type", *WHEREABOUTS)):
                raise Mistake("duplicate-name", f"`{name.text}` is built in.", name.span, "Choose another name.")
        for members in related:
            # What is built in for phrases gives way to an author's member.
            if (earlier := members.get(name.text)) and not (earlier.span is BUILT_IN and name.text in Said._fields):
                message = f"`{owner.name}` already has `{name.text}`."
                raise Mistake("duplicate-name", message, name.span, "", ("it is declared here", earlier.span))
        field = _field(context, line, owner if isinstance(owner, Kind) else None)
        owner.members[name.text], lines[field] = field, line
        if field.role == "pile" and any(each.kind == "for_each_type" for each in line.rest(3)):
            del lines[field]
            _share_among_copies(field, line, context)


def _share_among_copies(field: Field, line: Node, context: Context) -> None:
    """Each row gets a pile of the game's own, and the member only names it."""
    field.role = "printed"
    context.supplies.append(field)
    if line.block or field.seen_by in ("owner", "others"):
        message = "A pile for each type has no owner, and no `when empty` rule."
        raise Mistake("misplaced", message, line.span)


def _field(context: Context, line: Node, owner: Kind | None) -> Field:
    name = line[0]
    try:
        type = Type("pile", context.piece_kind(line[1])) if line.kind == "pile" else context.read_type(line[1])
    except (Mistake, AlreadyReported):
        context.report.unread_words.add(name.text)
        raise
    role = "pile" if line.kind == "pile" else "tracked" if line.kind == "track" else "printed"
    field = Field(name.text, name.span, type, role, owner)
    for trait in line.rest(3):
        with context.report.attempt():
            _apply_trait(field, trait)
    if owner and line.kind == "pile" and line.maybe(2):
        hint = "Start the pieces in a pile of the game's own, and hand them out in `phase Setup`."
        context.report.add(Mistake("misplaced", "A pile that has an owner starts empty.", line[2].span, hint))
    return field


def _apply_trait(field: Field, trait: Node) -> None:
    if trait.kind == "STRING":
        field.notation = _notation(field, trait)
    elif trait.kind == "entry_default":
        if field.type.form != "map":
            raise Mistake(
                "misplaced",
                f"`{field.name}` is no map, so it has no entries.",
                trait.span,
                "Give its default after `=`.",
            )
    elif trait.kind == "drawn":
        field.is_drawn = check_drawable(field, trait.span)
    elif trait.kind == "for_each_type":
        if field.role != "pile" or not (field.owner and field.owner.is_piece):
            hint = "Declare it under the kind, as in `pile supply of Card, one for each type`."
            raise Mistake("misplaced", "Only a kind of piece can have a pile for each of its types.", trait.span, hint)
    elif trait.kind == "hidden":
        field.seen_by = "nobody"
    elif trait.kind == "seen_by":
        if trait[0].text not in _AUDIENCES:
            hint = "Write `seen by owner` or `seen by others`. What nobody sees is `hidden`, and all else is public."
            raise Mistake("unknown-name", "I do not know who this is.", trait[0].span, hint)
        if field.owner is None:
            raise Mistake(
                "misplaced", f"`{field.name}` has no owner.", trait.span, "Declare it under `extend kind Player`."
            )
        field.seen_by = _AUDIENCES[trait[0].text]
    elif (field.role == "pile") == (trait.kind == "guessed"):
        raise Mistake("misplaced", f"`{trait.text}` does not apply to `{field.name}`.", trait.span)
    elif trait.kind == "shuffled":
        field.shuffled = True
    elif trait.kind == "capacity":
        field.capacity = trait[0].number


def _notation(field: Field, example: Node) -> str:
    type, numbers = field.type.present, len(re.findall("[0-9]+", example.string))
    if not numbers or type is not (NUMBER if numbers == 1 else list_of(NUMBER)):
        hint = 'A number is written like "4+", and a list of numbers like "0-1".'
        raise Mistake("type", f"{example.text} is no example of {type.described}.", example.span, hint)
    return example.string


def _refuse_endless_records(context: Context) -> None:
    """A record's type must be small when written out, so none may contain itself."""
    for record in context.components.records.values():
        for member in list(record.members.values()):
            level = [member.type]
            for _ in range(KIND_DEPTH):
                level = [inner for each in level[:1000] for inner in each.inner]
                if len(level) > 1000:
                    break
            if level:
                message = f"`{member.name}` makes `{record.name}` contain itself, or nests it too deeply."
                context.report.add(Mistake("type", message, member.span))
                context.report.unread_words.add(member.name)
                del record.members[member.name]
