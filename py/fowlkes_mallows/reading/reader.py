"""Reads any inputs, and says which of four things they turned out to be."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..errors import InputError, about
from ..options import Options, scopes
from ..scoring.pairs import PairCounts
from .aligning.aligned import Aligned, align
from .columns import Columns
from .findings import Findings
from .formats import content_of, unwrap
from .formats.newick import Phylogeny
from .formats.report import StoredCounts
from .formats.report import claims as is_report
from .linkage import looks_like_tree
from .payloads import Request, Text
from .planning.plan import Opened, Plan, title_of
from .planning.planner import make_plan
from .rows import Rows
from .source import Source

if TYPE_CHECKING:
    from .crosstab import Crosstab
    from .hierarchies import Hierarchies


class Labelled(NamedTuple):
    plan: Plan
    aligned: Aligned


def read(
    sources: Sequence[Source], options: Options, findings: Findings
) -> "Labelled | Hierarchies | Crosstab | PairCounts":
    asked = options.given("as", "reference")
    if asked in ("contingency", "pairs"):
        if len(sources) > 1:
            raise InputError("Counts come in one input, but more were given.")
        return _counts(sources[0], asked, options, findings)
    opened = _open(sources, options, findings)
    contents = [each.content for each in opened]
    if any(isinstance(each, StoredCounts) for each in contents):
        return read(sources, options.updated({"reference-as": "pairs"}), findings)
    if asked == "linkage" or any(_is_tree(each, options) for each in opened):
        from .hierarchies import read_hierarchies

        return read_hierarchies(opened, options, findings)
    plan = make_plan(opened, options, findings)
    aligned, skipped = align(plan, options, findings)
    return Labelled(plan._replace(skipped=plan.skipped | skipped), aligned)


def _open(sources: Sequence[Source], options: Options, findings: Findings) -> list[Opened]:
    requests = [Request(scope, options, findings, False) for scope in scopes(len(sources))]
    payloads = []
    for source, request in zip(sources, requests, strict=True):
        with about(title_of(request.scope, source)):
            payloads.append(unwrap(source.payload, request))
    all_need_columns = len(sources) == 1 or _regroup_the_same_words(payloads)
    is_many = options.is_on("all-columns") or options.is_on("all-pairs")
    opened = []
    for source, payload, request in zip(sources, payloads, requests, strict=True):
        scope = request.scope
        needs_columns = all_need_columns or options.get("as", scope) != "labels"
        needs_columns |= is_many and scope == "predicted"
        with about(title_of(scope, source)):
            content = content_of(payload, request._replace(needs_columns=needs_columns))
        is_guess = isinstance(payload, Text) and not options.given("encoding", scope)
        encoding = payload.encoding if is_guess and payload.encoding != "utf_8" else ""
        opened.append(Opened(scope, source, content, encoding))
    return opened


def _is_tree(opened: Opened, options: Options) -> bool:
    content = opened.content
    is_said = options.given("as", opened.scope) or options.given("column", opened.scope)
    if isinstance(content, Rows | Columns):
        return not is_said and content.remember("is a tree", lambda: looks_like_tree(content))
    return isinstance(content, Phylogeny)


def _regroup_the_same_words(payloads: list[object]) -> bool:
    """Then “a b” on a line is a cluster of two, and not one label."""
    texts = [each for each in payloads if isinstance(each, Text)]
    words = [sorted(re.findall(rb"[^\s,;]+", text.data[:2_000])) for text in texts]
    return len(words) == 2 and words[0] == words[1] and len(set(words[0])) == len(words[0])


def _counts(
    source: Source, asked: str, options: Options, findings: Findings
) -> "Crosstab | PairCounts":
    from . import pair_counts
    from .crosstab import read_crosstab

    request = Request("reference", options, findings, needs_columns=True)
    payload = unwrap(source.payload, request)
    may_name_counts = asked == "pairs" and isinstance(payload, Text) and not is_report(payload)
    if may_name_counts and (named := pair_counts.named_in_text(payload.data)):
        return pair_counts.read_pair_counts(named, findings)
    content = content_of(payload, request)
    if isinstance(content, StoredCounts):
        return pair_counts.read_pair_counts(content.named, findings)
    if isinstance(content, Phylogeny):
        raise InputError("This is a tree, and no table of counts. Read it as a tree instead.")
    if asked == "pairs":
        return pair_counts.read_pair_counts(pair_counts.named_in_cells(content, findings), findings)
    return read_crosstab(content, options, findings)
