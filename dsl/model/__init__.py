"""The typed model that the interpreter and every tool read."""
