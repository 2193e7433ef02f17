"""IR in and IR out, one pass to a file. `compiler.py` says which are optional, and their order."""
