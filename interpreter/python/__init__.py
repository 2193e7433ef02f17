"""The Python engine: IR written out as Python, and linked to the runtime."""
