"""Rooms, players, storage and transport, for any game."""
