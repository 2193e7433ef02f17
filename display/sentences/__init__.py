"""Plain English, made from the typed model."""
