"""Images."""

from ..dsl.loading import Selection, load_ruleset
from .compiler import compile_game
from .ir.image import Image, Settings


def image_of(selection: Selection) -> Image:
    return compile_game(load_ruleset(selection), Settings())
