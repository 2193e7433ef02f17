"""Translates the typed model into Python source, once, when a game is loaded."""
