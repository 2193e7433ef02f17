"""What a simulation found: the `summary`, and each form that it is shown in."""
