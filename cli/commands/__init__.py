"""One file for each command. Its docstring and parameters are its `--help`."""
