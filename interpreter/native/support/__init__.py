"""What Python has built in, written over flat memory. It is only ever translated, and never run as Python."""
