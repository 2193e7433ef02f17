"""What changed in meaning between two rulesets, or between two revisions of a text."""
