"""Bots, hints and reviews of Pica y Fija."""
