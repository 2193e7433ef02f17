"""The command line. Each command is one file, and `main` lists them."""
