"""Darts: a scoreboard for Tactics, Cricket and X01, thrown at a real board."""
