"""One scene model, built from a seat's view, and the code that draws it."""
