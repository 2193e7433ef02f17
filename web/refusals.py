"""A request that is turned down, in words for the person who made it."""


class Refusal(Exception):
    def __init__(self, reason: str, status: int = 400) -> None:
        super().__init__(reason)
        self.status = status
