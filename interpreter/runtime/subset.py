"""The marks of the code that both engines share. docs/architecture.md says what that code may use.

The Python engine runs it as it stands, and here the marks do nothing. The native engine translates it.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from ...dsl.model.types import in_form

_Function = TypeVar("_Function", bound=Callable[..., Any])
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")

IS_NATIVE: bool = False
# A parameter that is always given a constant. The function is translated once for each.
Fixed = Annotated[int, "fixed"]
# What these hold is settled before play, so native code has only their answers.
_MODEL = ("dsl.", "interpreter.ir.", "interpreter.layout")
_PACKAGE = __name__.partition(".")[0] + "."


def is_shared(defined: Any) -> bool:
    """Whether a class or a function is translated."""
    module: str = getattr(defined, "__module__", None) or ""
    is_of_the_model = module.removeprefix(_PACKAGE).startswith(_MODEL) and defined is not in_form
    return module.startswith(_PACKAGE) and not is_of_the_model


class RuleNumber(int):
    """Of a function of the image. Native code holds the functions whose numbers it can come by."""


class Kept(dict[_Key, _Value]):
    """Made before play, and filled in it. All else that was made before play counts as a constant."""

    __slots__ = ()


def long_running(function: _Function) -> _Function:
    """It may `tidy`. Only another such function can call it, and only as a whole statement, value or test."""
    function.__dict__["is_long_running"] = True
    return function


def tidy() -> None:
    """Here the native engine may free memory, or stop for Ctrl-C."""


def note_progress(done: int) -> None:
    """Tells how far the work had come, should it be handed over."""
