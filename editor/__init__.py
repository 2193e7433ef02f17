"""What an author writes with: starting points, the formatter, schemas for data, and the language server."""
