"""Bots, advice and reviews of darts, and the live chance of winning."""
