"""Files that are saved by office programs, each turned into text that knows where its lines came from."""
