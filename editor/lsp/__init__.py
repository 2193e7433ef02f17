"""The language server. Only `handlers.py`, `server.py` and `positions.py` know the protocol."""
