"""Makes a table of each input, letting each settle the others' doubts about layout and header."""

from collections.abc import Sequence

from ...errors import Incomplete, about
from ...options import OPTIONS, Options
from ...wording import counted, quoted
from ..columns import Columns
from ..findings import Findings
from ..questions import Doubt, Rival
from ..rows import Rows
from .grid import Grid
from .layout import is_one_of_clusters, lay_out, plausible_layouts
from .plan import Input, Opened
from .top import Header

LAYOUT_NOTICES = {
    "rows": "Each row of the {} input is a list, so items run from left to right.",
    "list": "The lines of the {} input are read as one long list.",
}
# In a list shorter than this, a first label that comes once is no surprise, unless it is a word.
LONG_LIST, SHORTEST_HEADING = 10, 3


def read_tables(
    opened: Sequence[Opened], options: Options, findings: Findings, alone: bool
) -> list[Input]:
    """`alone` says that the one input must hold both clusterings."""
    laid_out: list[Grid | Columns] = []
    for each, layout in zip(opened, _layouts(opened, options, alone), strict=True):
        with about(each.title):
            laid_out.append(_lay_out(each, layout, findings))
    grids = {
        each: grid for each, grid in zip(opened, laid_out, strict=True) if isinstance(grid, Grid)
    }
    fixed = [each.length for each in laid_out if isinstance(each, Columns)]
    headers = _headers(grids, fixed, options, findings)
    skip = _skips_stray(grids, headers, options, findings)
    inputs = []
    for each, table in zip(opened, laid_out, strict=True):
        if isinstance(table, Grid):
            is_certain = table.body(headers[each]).stray.certain and not options.given("stray")
            table = table.columns(headers[each], skip or is_certain)
            table.open_end = _ends_open(each)
        if not table.length or not table.width:
            raise Incomplete(f"The {each.scope} input has no labels. Add one label for each item.")
        findings.add(*(note.about(each.scope) for note in table.notes))
        findings.summaries[each.scope] = counted(table.length, "row" if table.width > 1 else "item")
        inputs.append(Input(each.scope, each.source, table, each.encoding))
    findings.inputs = inputs
    return inputs


def _ends_open(opened: Opened) -> bool:
    rows = opened.content
    is_line = isinstance(rows, Rows) and len(rows) == 1 and rows.header is None
    return is_line and isinstance(rows, Rows) and bool(rows.cells[-1:].blank().any())


def _layouts(opened: Sequence[Opened], options: Options, alone: bool) -> list[str]:
    contents = [each.content for each in opened]
    given = [_given_layout(each, options) for each in opened]
    plausible = []
    for at, each in enumerate(opened):
        other = None if alone else contents[0 if at else -1]
        if given[at] or not isinstance(each.content, Rows):
            plausible.append([given[at] or "table"])
            continue
        with about(each.title):
            beside = other if isinstance(other, Rows | Columns) else None
            plausible.append(plausible_layouts(each.content, beside))
    clusters = [c for c, found in zip(contents, plausible, strict=True) if "clusters" in found[0]]
    for at, rows in enumerate(contents):
        if given[at] or not isinstance(rows, Rows) or "clusters" in plausible[at][0]:
            continue
        if not clusters and options.given("as") == "clusters":
            plausible[at] = ["clusters"]
        if clusters and isinstance(clusters[0], Rows) and is_one_of_clusters(rows, clusters[0]):
            plausible[at] = ["clusters"]
    return list(map(_sure_layout, opened, plausible))


def _given_layout(opened: Opened, options: Options) -> str | None:
    if layout := options.given("layout", opened.scope):
        return layout
    if options.flags.get(f"{opened.scope}-as") == "clusters":
        return "clusters"
    return "table" if options.given("as", opened.scope) == "matches" else None


def _sure_layout(opened: Opened, plausible: list[str]) -> str:
    if len(plausible) == 1:
        return plausible[0]
    scope, words = opened.scope, OPTIONS["layout"].choices
    rivals = [
        Rival(f"The {scope} input has {words[each]}.", {f"{scope}-layout": each})
        for each in plausible
    ]
    raise Doubt(f"How is the {scope} input laid out?", rivals)


def _lay_out(opened: Opened, layout: str, findings: Findings) -> Grid | Columns:
    rows = opened.content
    if not isinstance(rows, Rows):
        assert isinstance(rows, Columns)
        return rows
    if len(rows) > 1 and (rows.width > 1 or layout == "clusters") and not rows.keyed:
        flag = findings.offer("layout", layout, opened.scope)
        if layout in LAYOUT_NOTICES and not rows.names:
            findings.notice(LAYOUT_NOTICES[layout].format(opened.scope), flag)
    return lay_out(rows, layout)


def _headers(
    grids: dict[Opened, Grid], fixed: list[int], options: Options, findings: Findings
) -> dict[Opened, bool]:
    """`fixed` are the lengths of the inputs that say what they hold."""
    headers: dict[Opened, bool] = {}
    first_rows = [grid.head[grid.top.row : grid.top.row + 1] for grid in grids.values()]
    for (each, grid), first in zip(grids.items(), first_rows, strict=True):
        given, evidence = options.given("header", each.scope), grid.top.header
        if given and grid.can_have_header:
            headers[each] = given == "yes"
        elif evidence in (Header.NO, Header.SURE):
            headers[each] = evidence is Header.SURE
        elif any(sum(map(bool, row)) > 1 for row in grid.head) and evidence is not Header.NUMBERED:
            if evidence is Header.UNSURE and first_rows.count(first) == 1:
                raise _header_doubt(each, first[0])
            headers[each] = True
    undecided = {each: grid for each, grid in grids.items() if each not in headers}
    lengths = [*fixed]
    for each, header in headers.items():
        with about(each.title):
            lengths.append(len(grids[each].body(header).items))
    headers |= _by_length(undecided, lengths, any(headers.values()))
    for each, grid in grids.items():
        _tell_about_header(each, grid, headers[each], findings)
    return headers


def _by_length(
    grids: dict[Opened, Grid], lengths: list[int], beside_header: bool
) -> dict[Opened, bool]:
    """A first label that comes only once is a header where that makes the lengths agree."""
    own = {}
    for each, grid in grids.items():
        with about(each.title):
            own[each] = len(grid.body(False).items)
    if len({*own.values()}) <= 1 and not lengths:
        # A first 0 that comes again is a label, unless pandas may have written it.
        may_all = all(g.top.header > Header.NUMBERED or _is_csv(each) for each, g in grids.items())
        return dict.fromkeys(grids, may_all and any(map(_is_plain_heading, grids.values())))
    shortest = min([*lengths, *own.values()])
    least = Header.NUMBERED if beside_header else Header.LIKELY
    return {
        each: (grid.top.header >= least and own[each] == shortest + 1)
        or (_is_plain_heading(grid) and own[each] != shortest)
        for each, grid in grids.items()
    }


def _is_csv(opened: Opened) -> bool:
    return ".csv" in opened.source.name


def _is_plain_heading(grid: Grid) -> bool:
    is_word = len(grid.head[grid.top.row][0]) >= SHORTEST_HEADING
    return grid.top.header is Header.LIKELY and (len(grid.rows) >= LONG_LIST or is_word)


def _header_doubt(opened: Opened, row: list[str]) -> Doubt:
    scope, text = opened.scope, quoted(", ".join(row[:4]))
    return Doubt(
        f"Is the first row of the {scope} input, {text}, a header?",
        [
            Rival(f"{text} is a header.", {f"{scope}-header": "yes"}),
            Rival(f"{text} is the first item.", {f"{scope}-header": "no"}),
        ],
    )


def _tell_about_header(opened: Opened, grid: Grid, header: bool, findings: Findings) -> None:
    if not grid.can_have_header or not grid.head:
        return
    scope, first = opened.scope, grid.head[grid.top.row]
    flag = findings.offer("header", "yes" if header else "no", scope)
    text = quoted(", ".join(first[:4]))
    if header and (grid.rows.width == 1 or grid.top.header < Header.SURE):
        findings.notice(f"Row 1 of the {scope} input is a header.", flag, private=f"({text})")
    elif not header and grid.top.header > Header.NO and grid.form == "table":
        is_like_pandas = first[0] == "0" and (_is_csv(opened) or len(first) > 1)
        if is_like_pandas:
            findings.notice(
                f"Row 1 of the {scope} input, {text}, is read as labels. It may be the header "
                "that pandas writes for unnamed columns.",
                flag,
                doubtful=True,
            )
        elif len(grid.rows) >= LONG_LIST:
            findings.bring_forward(flag)


def _skips_stray(
    grids: dict[Opened, Grid], headers: dict[Opened, bool], options: Options, findings: Findings
) -> bool:
    bodies = {each: grid.body(headers[each]) for each, grid in grids.items()}
    odd = {each: body for each, body in bodies.items() if body.stray.first or body.stray.last}
    given = options.given("stray")
    if odd:
        findings.offer("stray", given or "skip")
    doubtful = [body for body in odd.values() if not body.stray.certain]
    if given or not doubtful:
        return given == "skip"
    are_lists = all(len(body.used) == 1 for body in doubtful)
    fit = len(bodies) > 1 and len({len(body.items) for body in bodies.values()}) == 1
    if are_lists and fit and len({body.stray for body in bodies.values()}) > 1:
        del findings.switches["stray"]
        return False  # the other list has a label for it, so it is an item
    text = doubtful[0].stray_text()
    raise Doubt(
        f"Is {text} an item? It is unlike the other rows.",
        [
            Rival(f"Skip {text}.", {"stray": "skip"}),
            Rival(f"Score {text} as an item.", {"stray": "keep"}),
        ],
    )
