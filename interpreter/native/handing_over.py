"""How the native engine leaves a piece of work to the Python engine."""


class HandedOver(Exception):
    """`progress` is what the work last noted."""

    def __init__(self, progress: int) -> None:
        self.progress = progress
