"""A room is its log: what may be added to it, and what each viewer learns from it."""
