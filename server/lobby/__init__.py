"""Finding someone to play."""
