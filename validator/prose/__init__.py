"""Rule texts that people write: their passages, counts, totals, stats and names. What is doubtful is left unread."""
