"""Resolves names and types, turning merged declarations into the model."""
