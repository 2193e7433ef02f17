"""How the native engine holds values. Each is one 64-bit word: a number, or else a tag and an address.

Every object starts with its length and the address of its items, 32 bits each. The items follow at once, unless a list
or a dict has outgrown them. So `len`, truth and a loop are the same for all, and the collector needs no types.
"""

from ..options import PieceRivals, Rivals
from ..runtime.choices import MustAsk

REFERENCE = 1 << 62
# A game whose numbers grow past this is handed over to the Python engine.
LARGEST = REFERENCE - 1
ADDRESS = (1 << 32) - 1
# Set in the tag of all that is compared item by item.
SEQUENCE = 1 << 32

SPECIAL, TUPLE, TEXT, LIST, DICT, RANGE, OBJECT = (REFERENCE | tag << 32 for tag in range(7))
TAGS: dict[type, int] = {
    tuple: TUPLE,
    list: LIST,
    range: RANGE,
    **{cls: REFERENCE | tag << 32 for cls, tag in ((Rivals, 7), (PieceRivals, 9), (MustAsk, 11))},
}

# The start of memory. A function that returns RAISED has met a fault, or the end of the game.
NONE, PAUSED, UNKNOWN, RAISED = (SPECIAL | at for at in (8, 16, 24, 32))
# An object with no items. What has no room yet has this one's, since room is read from the length before the items.
EMPTY = 40
# The host sets these two to interrupt, and reads the third after a hand-over.
TIDY_AT, STOP, PROGRESS = 48, 56, 64
# How many bytes of the shelves are in use.
SHELVED = 72
COLLECTIONS = 80
# The table of `support/remembering.py`.
MEMO, CELLS, CELL_BYTES = 128, 1024, 32
FIRST_CONSTANT = MEMO + CELLS * CELL_BYTES

# A dict is its keys, and then these. Its values follow the room for its keys.
ROOM, INDEX, DICT_BYTES = 8, 16, 24

# Under 2 ** 30, so that no header looks like a reference.
MEMORY_BYTES = 512 << 20
# Between the constants and the heap lie the collector's stack, and then the shelves.
STACK_BYTES, SHELF_BYTES = 1 << 20, 64 << 20
