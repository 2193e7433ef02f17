"""Turns the shared Python into WebAssembly, for one game.

All that was made before play is at hand, so its attributes become constants, and a branch that this game can never take
is left out. Each class adds to the last: `Operations`, `Loops`, `Expressions`, `Statements`, `Builtins`, `Translator`.
"""
