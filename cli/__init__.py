"""The command line. `main` lists the commands, and turns each sort of failure into an exit status."""
