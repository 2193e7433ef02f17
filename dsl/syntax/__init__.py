"""Reads `.rules` text into trees of nodes."""
