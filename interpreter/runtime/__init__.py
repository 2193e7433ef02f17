"""What the generated code calls while a game runs."""
