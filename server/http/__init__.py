"""The HTTP side: the page, its files and the JSON routes."""
