import re

from calculator import PAGE
from pagebuild import credits

LINKED_INTO_PYTHON = (
    "libmpdec",
    "expat",
    "libffi",
    "mimalloc",
    "zstd",
    "HACL",
    "zlib",
    "bzip2",
    "liblzma",
)


def test_every_part_has_its_licence_text():
    texts, crates = credits.licence_texts(), credits.crates()
    titles = set(re.findall(r"===== (.+) =====", texts))
    assert titles >= set(LINKED_INTO_PYTHON) and len(crates) > 100
    for name, (terms, _) in crates.items():
        # Of licences joined by OR, any one will do.
        for needed in terms.split(" AND ") if not terms.startswith("see") else ():
            assert name in texts and titles & set(re.findall(r"[\w.-]+", needed)), (name, terms)


def test_the_page_is_within_its_size():
    assert PAGE.stat().st_size <= 15_000_000
