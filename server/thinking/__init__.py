"""Bots, hints and reviews, in worker processes so that no room waits for them."""
