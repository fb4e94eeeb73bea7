"""Lets long loops say how far they are, to whoever is listening."""

from collections.abc import Callable, Generator, Iterator
from contextvars import ContextVar
from typing import Generic, TypeVar

T = TypeVar("T")

# Work that can be put down between steps. It yields the share done and returns its result.
Steps = Generator[float, None, T]

listener: ContextVar[Callable[[str, float], None] | None] = ContextVar("listener", default=None)


def report(activity: str, share: float) -> None:
    if listen := listener.get():
        listen(activity, share)


def chunks(total: int, size: int, activity: str) -> Iterator[slice]:
    """Cover range(total) in slices, which keeps NumPy's temporaries small and in cache."""
    for start in range(0, total, size):
        report(activity, start / total)
        yield slice(start, min(start + size, total))


class Task(Generic[T]):
    """Steps that can be taken a few at a time, or all at once when the result is needed."""

    def __init__(self, steps: Steps[T]) -> None:
        self._steps, self.done = steps, False

    def steps(self) -> Steps[None]:
        while not self.done:
            try:
                share = next(self._steps)
            except StopIteration as end:
                self._result: T = end.value
                self.done = True
            else:
                yield share

    def result(self) -> T:
        for share in self.steps():
            report("Finishing the slower scores", share)
        return self._result


def within(steps: Steps[T], start: float, end: float) -> Steps[T]:
    """The same work as one stretch of a longer job."""
    while True:
        try:
            share = next(steps)
        except StopIteration as last:
            result: T = last.value
            return result
        yield start + share * (end - start)
