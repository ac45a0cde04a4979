"""The rules of each game, behind one interface."""
