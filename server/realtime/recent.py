"""Telling a signal's second arrival from its first."""

from collections import OrderedDict
from collections.abc import Hashable

_KEPT = 10_000


class Recent:
    def __init__(self) -> None:
        self._keys: OrderedDict[Hashable, None] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._keys

    def add(self, key: Hashable) -> bool:
        """Whether it is new."""
        if key in self._keys:
            return False
        self._keys[key] = None
        if len(self._keys) > _KEPT:
            self._keys.popitem(last=False)
        return True
