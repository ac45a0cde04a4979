"""A list that grows at one end and shares the rest with its earlier versions."""

from collections.abc import Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Chain(Generic[T]):
    """Iterates newest first. Unlike nested tuples, it can be compared and printed at any length."""

    __slots__ = ("_link", "_size")

    def __init__(self, link: "tuple[T, Chain[T]] | None" = None) -> None:
        self._link = link
        self._size: int = len(link[1]) + 1 if link else 0

    def plus(self, item: T) -> "Chain[T]":
        return Chain((item, self))

    def pop(self) -> "tuple[T, Chain[T]]":
        """The newest item, and the chain without it."""
        if self._link is None:
            raise IndexError("The chain is empty")
        return self._link

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[T]:
        link = self._link
        while link:
            yield link[0]
            link = link[1]._link

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Chain) or self._size != other._size:
            return False
        return self._link is other._link or list(self) == list(other)

    def __repr__(self) -> str:
        return f"<Chain of {self._size}>"
