"""Formulas with live numbers."""

from ..markup import Child, Node, h

Term = Node | int | str


def term(value: Term) -> Node:
    """Integers and digits are numbers, letters are names, and the rest are operators."""
    if isinstance(value, list):
        return value
    if isinstance(value, int):
        return h("mn", f"{value:,}")
    if value.lstrip("−")[:1].isdigit():
        return h("mn", value)
    if value[0].isalpha():
        return h("mi", value, mathvariant="normal" if len(value) == 1 else None)
    return h("mo", value, stretchy="false") if value in "()," else h("mo", value, form="infix")


def row(*terms: Term) -> Node:
    return h("mrow", map(term, terms))


def fraction(top: Term, bottom: Term) -> Node:
    return h("mfrac", term(top), term(bottom))


def root(*terms: Term) -> Node:
    return h("msqrt", map(term, terms))


def choose_two(size: Term) -> Node:
    return row("C", "(", size, ",", 2, ")")


def sub(name: str, index: str) -> Node:
    return h("msub", h("mi", name), h("mrow", (h("mi", letter) for letter in index)))


def equation(*sides: Term | tuple[Term, ...]) -> Node:
    """a = b = c, in pieces so that a narrow screen can break it before any sign."""
    pieces: list[Child] = []
    for index, side in enumerate(sides):
        for at, part in enumerate(side if isinstance(side, tuple) else (side,)):
            sign = ["+"] if at else ["="] if index else []
            operators = (h("mo", each, form="infix") for each in sign)
            pieces.append(h("math", operators, term(part), displaystyle="true"))
    return h("p.equation", *pieces)
