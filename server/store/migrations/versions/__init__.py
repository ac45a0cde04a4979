"""Revisions are numbered in order, and a file's name starts with v and its number."""
