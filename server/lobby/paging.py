"""Lists come a page at a time."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

MAX_PAGE = 100_000
MAX_SEARCH_LENGTH = 100
T = TypeVar("T")


class Wanted(NamedTuple):
    page: int = 0
    search: str = ""


def page_of(items: Sequence[T], page: int, size: int) -> tuple[Sequence[T], bool]:
    """The page, counted from 0, and whether there is another."""
    return items[page * size : (page + 1) * size], len(items) > (page + 1) * size
