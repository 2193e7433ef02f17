"""Players that are not people, and what their games show.

A simulation takes `setups` and hands `batches` of seeds to `batch_workers`. Their `tallies` become `reports`.
"""
