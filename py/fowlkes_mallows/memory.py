"""Keeps what was worked out from an object with that object, so that nothing is done twice."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, TypeVar

T = TypeVar("T")


class Remembering:
    @cached_property
    def _memory(self) -> dict[Hashable, Any]:
        return {}

    def remember(self, key: Hashable, compute: Callable[[], T]) -> T:
        if key not in self._memory:
            self._memory[key] = compute()
        result: T = self._memory[key]
        return result

    def remember_latest(self, topic: str, key: object, compute: Callable[[], T]) -> T:
        """For work that involves another input, which this one must not keep alive for ever."""
        if topic not in self._memory or self._memory[topic][0] != key:
            self._memory.pop(topic, None)
            self._memory[topic] = key, compute()
        result: T = self._memory[topic][1]
        return result
