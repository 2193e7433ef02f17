"""The typed intermediate form that rules are lowered to, and that each engine is emitted from."""
