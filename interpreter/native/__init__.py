"""The native engine: the IR, the runtime and the bots as one WebAssembly module, run by wasmtime.

`emitter` writes the IR, and `translating` the Python that both engines share. `support` is what Python has built in.
`linking` makes a module of them, `programs` keeps it, and `host` runs it.
"""
