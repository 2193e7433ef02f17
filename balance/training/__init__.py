"""Learns a strategy by self-play, as lines that a person can read."""
