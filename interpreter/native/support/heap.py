"""Objects are made at the top of the heap. Now and then those still in use are copied back to its start."""

from typing import Any

from ..words import (
    ADDRESS,
    COLLECTIONS,
    DICT,
    DICT_BYTES,
    EMPTY,
    INDEX,
    OBJECT,
    PROGRESS,
    REFERENCE,
    ROOM,
    SHELF_BYTES,
    SHELVED,
    STACK_BYTES,
    STOP,
    TIDY_AT,
    UNKNOWN,
)
from .instructions import (
    address,
    clear_two,
    cooked,
    copy_bytes,
    copy_eight,
    copy_two,
    hand_over,
    heap_start,
    items_of,
    kept,
    load,
    load32,
    raw,
    set_top,
    shelves,
    stack_top,
    store,
    top,
)

_MOVED = ADDRESS
# What is made between two collections at the least. It is about what a processor keeps close at hand.
_NURSERY, _ROOMY = 512 << 10, 8 << 20


def reserved(size: int) -> int:
    set_top((at := top()) + size)
    return at


def new(length: int, tag: int) -> Any:
    """Its items are still to be set."""
    at = reserved(8 + (length << 3))
    store(at, length | at + 8 << 32)
    return cooked(tag | at)


def closed(start: int, tag: int) -> Any:
    """The object whose items are all that has been pushed since its header was reserved."""
    store(start, top() - start - 8 >> 3 | start + 8 << 32)
    return cooked(tag | start)


def push(word: Any) -> None:
    store(reserved(8), word)


def copy_roughly(target: int, source: int, size: int) -> None:
    """It may write eight words more, so that for most lists a processor has no loop's end to guess."""
    done = 0
    while True:
        to, at = target + done, source + done
        copy_eight(to, at)
        done += 64
        if done >= size:
            return


def push_bytes(source: int, size: int) -> None:
    """It may write one word past the new top."""
    target = reserved(size)
    if size > 512:
        copy_bytes(target, source, size)
        return
    for at in range(0, size, 16):
        copy_two(target + at, source + at)


def push_all(items: Any) -> None:
    push_bytes(items_of(items), len(items) << 3)


def push_zeros(size: int) -> int:
    start = reserved(size)
    for at in range(start, start + size, 16):
        clear_two(at)
    return start


def widened(start: int, end: int) -> int:
    """Doubles the room of a sequence that is being gathered. It gives the new start, and the top is the new end."""
    size = end - start
    if end != top():
        start, old = top(), start
        push_bytes(old, size)
    reserved(size + 8)
    return start


def note_progress(done: int) -> None:
    store(PROGRESS, done)


def shelves_start() -> int:
    return heap_start() - SHELF_BYTES


def shelves_are_full() -> bool:
    return load(SHELVED) > SHELF_BYTES // 2


def collect() -> None:
    """Cheney's way. The copies are made above the top, with the addresses that they will have once moved down."""
    if load(STOP):
        hand_over()
    store(COLLECTIONS, load(COLLECTIONS) + 1)
    start, floor = top(), shelves_start() if shelves_are_full() else heap_start()
    shift = start - heap_start()
    _move_all(shelves_start() - STACK_BYTES, stack_top(), floor, shift)
    for table in kept():
        at = address(table)
        _copy_entries(at, at, shift)
        _move_all(at + INDEX, at + DICT_BYTES, floor, shift)
    done = start
    while done < (end := top()):
        _move_all(done, end, floor, shift)
        done = end
    live = done - start
    copy_bytes(heap_start(), start, live)
    set_top(heap_start() + live)
    store(TIDY_AT, top() + min(max(_NURSERY, 16 * live), _ROOMY + 2 * live))
    if shelves_are_full():
        _empty_shelves()


def _empty_shelves() -> None:
    store(SHELVED, 0)
    for shelf in shelves():
        if raw(shelf) - address(shelf) == OBJECT:
            shelf[0], shelf[1] = 0, ()
        else:
            for at in range(len(shelf)):
                shelf[at] = UNKNOWN


def _move_all(start: int, end: int, floor: int, shift: int) -> None:
    """What lies below the floor stays where it is."""
    for cell in range(start, end, 8):
        word = load(cell)
        at = address(word)
        if (word >= REFERENCE) & (at >= floor):
            if load32(at) != _MOVED:
                _copy(at, word - at, shift)
            store(cell, word - at + items_of(at))


def _copy(at: int, tag: int, shift: int) -> None:
    twin = top()
    if tag == DICT:
        push_bytes(at, DICT_BYTES)
        _copy_entries(at, twin, shift)
    else:
        push(load32(at) | twin + 8 - shift << 32)
        push_all(cooked(at))
    store(at, _MOVED | twin - shift << 32)


def _copy_entries(at: int, twin: int, shift: int) -> None:
    keys, count, room, start = items_of(at), load32(at), load(at + ROOM), top()
    for half in range(2):
        push_bytes(keys + (half * room << 3), count << 3)
        push_zeros(room - count << 3)
    store(twin, count | (start - shift if room else EMPTY + 8) << 32)
