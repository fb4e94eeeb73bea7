"""report.html: the page's own views as one small file with no script. A notebook shows the same."""

import re
from pathlib import Path

from ... import __version__
from ...reading.aligning.clustering import hiding_items
from ...wording import shown
from ..markup import Child, Node, flatten, grid, h, serialize, still
from ..scene import Scene
from ..sentences import NUMBERINGS
from ..views.card import card
from ..views.registry import VIEWS

STYLES = Path(__file__).parents[1] / "styles"
# Every rule is under this class, so that none leaks into a notebook.
ROOT = "fowlkes-mallows"
POLICY = "default-src 'none'; style-src 'unsafe-inline'"
# How JupyterLab, VS Code and Colab say that their theme is dark.
DARK_NOTEBOOKS = ('[data-jp-theme-light="false"]', ".vscode-dark", '[theme="dark"]')
LISTED_ITEMS = 1_000


def page(scene: Scene) -> str:
    head = h(
        "head",
        h("meta", charset="utf-8"),
        h("meta", http_equiv="Content-Security-Policy", content=POLICY),
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("title", "Clusterings compared"),
    )
    colours = f".{ROOT}, body {{ {_read('dark.css', True)} }}"
    dark = f"@media screen and (prefers-color-scheme: dark) {{ {colours} }}"
    frame = "body { margin: 0; background: var(--paper, #fff); } @page { margin: 14mm; }"
    start = serialize(head).removesuffix("</head>")
    return (
        f'<!doctype html>\n<html lang="en">{start}<style>{_styles()}{dark}{frame}</style></head>'
        f"<body><main>{_body(scene)}</main></body></html>\n"
    )


def fragment(scene: Scene) -> str:
    """For a notebook, which has a theme of its own."""
    themed = ", ".join(f"{theme} .{ROOT}" for theme in DARK_NOTEBOOKS)
    return f"<style>{_styles()}{themed} {{ {_read('dark.css', True)} }}</style>{_body(scene)}"


def _read(name: str, declarations_only: bool = False) -> str:
    text = " ".join(re.sub(r"(?s)/\*.*?\*/", "", (STYLES / name).read_text("utf-8")).split())
    return re.findall(r"\{([^{}]*)\}", text)[0] if declarations_only else text


def _styles() -> str:
    """Each selector of the page's stylesheets, put under the report's own class."""

    def scoped(match: re.Match[str]) -> str:
        selectors = re.split(r",(?![^(]*\))", match[2])
        # Said three times, the class outweighs a notebook's rules for tables.
        own = (
            f".{ROOT}" if each.strip() == ":root" else f".{ROOT}.{ROOT}.{ROOT} {each.strip()}"
            for each in selectors
        )
        return f"{match[1]}{','.join(own)}{{"

    text = "".join(map(_read, ("report.css", "light.css", "text.css", "card.css", "views.css")))
    return re.sub(r"(^|[{}])\s*([^{}@\s][^{}]*)\{", scoped, text)


def _body(scene: Scene) -> str:
    before = hiding_items.set(not scene.names_items)
    try:
        return _sections(scene)
    finally:
        hiding_items.reset(before)


def _sections(scene: Scene) -> str:
    sections = [
        h("section.view", h("h2", view.title), *view.render(scene))
        for view in VIEWS.values()
        if view.in_report and view.is_offered(scene)
    ]
    holds = (
        "It names single items, as was asked for."
        if scene.names_items
        else "It holds the names and sizes of clusters, and nothing about single items. "
        "Clusters that are named after an item have a number instead."
    )
    body = h(
        f"div.{ROOT}",
        h("h1", "Clusterings compared"),
        h("div.card", *card(scene)),
        _assumptions(scene),
        *sections,
        _misplaced(scene),
        h("p.hint", f"Made by fowlkes-mallows {__version__}. {holds}"),
    )
    return "".join(map(serialize, flatten([still(body)])))


def _assumptions(scene: Scene) -> Child:
    texts = [each.full_text if scene.names_items else each.text for each in scene.analysis.notices]
    return (
        h("section.view", h("h2", "Assumed"), h("ul.assumed", (h("li", text) for text in texts)))
        if texts
        else None
    )


def _misplaced(scene: Scene) -> Node | None:
    comparison = scene.analysis.opened
    if not (scene.names_items and comparison and comparison.items) or comparison.misplaced is None:
        return None
    found = comparison.misplaced.nonzero()[0]
    some, items = found[:LISTED_ITEMS], comparison.items
    columns = [
        items.identify(some),
        *(
            namer(side.codes[some])
            for namer, side in zip(comparison.namers, items.partitions, strict=True)
        ),
    ]
    rows = (list(map(shown, row)) for row in zip(*columns, strict=True))
    table = grid(
        f"{len(some):,} of {len(found):,}",
        [NUMBERINGS[items.numbering], "Reference", "Predicted"],
        rows,
    )
    return h("section.view", h("h2", "Misplaced items"), table) if len(found) else None
