"""Arithmetic as Python does it."""

from ..words import LARGEST
from .instructions import (
    hand_over,
    is_below,
    leading_zeros,
    left_over,
    shifted_down,
    square_root,
    truncated,
    wrapped_product,
)


def checked(number: int) -> int:
    return number if is_below(number + LARGEST, 2 * LARGEST + 1) else hand_over()


def product(a: int, b: int) -> int:
    return wrapped_product(a, b) if is_below(a + (1 << 30) | b + (1 << 30), 1 << 31) else _large_product(a, b)


def _large_product(a: int, b: int) -> int:
    if a and abs(b) > truncated(LARGEST, abs(a)):
        hand_over()
    return wrapped_product(a, b)


def scaled(number: int, factor: int, times: int) -> int:
    for _ in range(min(times, 64)):
        number = product(number, factor)
    return number


def quotient(a: int, b: int) -> int:
    whole = truncated(a, b)
    return whole - 1 if (a ^ b) < 0 and wrapped_product(whole, b) != a else whole


def remainder(a: int, b: int) -> int:
    left = left_over(a, b)
    return left + b if (left ^ b) < 0 and left else left


def absolute(number: int) -> int:
    return -number if number < 0 else number


def bit_length(number: int) -> int:
    return 64 - leading_zeros(number)


def isqrt(number: int) -> int:
    return square_root(number) if is_below(number, 1 << 52) else hand_over()


def random_below(seed: int, counter: int, bound: int) -> int:
    """For a bound of up to 2 ** 32."""
    bits = seed + counter * 0x9E3779B97F4A7C15
    bits = (bits ^ shifted_down(bits, 30)) * 0xBF58476D1CE4E5B9
    bits = (bits ^ shifted_down(bits, 27)) * 0x94D049BB133111EB
    bits ^= shifted_down(bits, 31)
    low = shifted_down(wrapped_product(bits & 0xFFFFFFFF, bound), 32)
    return shifted_down(wrapped_product(shifted_down(bits, 32), bound) + low, 32)
