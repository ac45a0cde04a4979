"""Pica y Fija: find the other player's secret digits first."""
