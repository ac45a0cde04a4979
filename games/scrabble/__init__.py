"""Scrabble for one to four players, in English and Spanish."""
