"""Works out, without playing, all that can ever be true in a game. It may allow too much, but never too little."""
