"""Scrabble's move generator, bots and review. Importing its modules loads NumPy and Numba."""
