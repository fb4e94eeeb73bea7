import csv
import io
import json
from xml.etree import ElementTree

import numpy as np

from bridged import Page
from fowlkes_mallows import compare
from samples import lines

NAMES = [
    f"CD4-positive, alpha-beta {kind} memory T cell, subtype {at}"
    for at in range(15)
    for kind in ("central", "effector")
]


def planted():
    """Three merges and three splits among thirty classes."""
    classes = np.arange(30).repeat(np.arange(30) * 3 + 10)
    clusters = np.select([classes == 1, classes == 12, classes == 27], [0, 5, 20], classes)
    clusters += 100 * (np.isin(classes, [2, 9, 29]) & (np.arange(len(classes)) % 3 == 0))
    return lines(np.array(NAMES)[classes]), lines(clusters)


def test_errors_come_worst_first_and_the_intact_are_one_line():
    report, text = compare(*planted()), Page().give(*planted()).text("differences")
    costs = [
        int(each.rpartition(": ")[2].split()[0].replace(",", "")) for each in report.differences
    ]
    assert len(costs) == 6 and costs == sorted(costs, reverse=True)
    assert sum(costs) == report.pairs.fp + report.pairs.fn
    assert (
        text.count(" merges ") >= 3
        and text.count("is split between") == 3
        and "21 clusters, with" in text
    )


def test_exported_charts_keep_whole_names():
    for name in ("flow.svg", "heat-map.svg"):
        drawing = ElementTree.fromstring(compare(*planted()).export(name))
        text = " ".join(each.text for each in drawing.iter("{http://www.w3.org/2000/svg}text"))
        assert all(each in text for each in NAMES) and "items" in text


def test_any_error_among_many_can_be_found_and_opened():
    entities = np.arange(40_000) // 2
    page = Page().give(lines(f"e{at}" for at in entities), lines(entities // 2))
    assert "1 to 8 of 10,000" in page.text("differences")
    assert "9,993 to 10,000" in page.show(view={"page": "1249"}).text("differences")
    page.show(view={"search": "E12345"})
    assert "Cluster 6172 merges e12344 (2) with e12345 (2): 4 false pairs" in page.text(
        "differences"
    )
    page.show(view=json.loads(page.attributes("differences", "data-view")[1]))
    assert page.export("selection.txt").split() == ["24689", "24690", "24691", "24692"]
    assert "counted from 1" in page.text("items")


def test_items_are_marked_by_the_mapping():
    report = compare(*planted())
    rows = list(csv.DictReader(io.StringIO(report.export("items.csv").lstrip("\ufeff"))))
    mapping = report.mapping()
    assert (
        list(rows[0]) == ["item", "reference", "predicted", "misplaced"] and len(rows) == report.n
    )
    assert all(
        (row["misplaced"] == "true") == (mapping.get(row["predicted"]) != row["reference"])
        for row in rows
    )


def test_the_points_chart_has_a_bounded_size():
    x, y = np.random.default_rng(0).normal(size=(2, 200_000))
    report = compare({"x": x, "y": y, "true": x > 0, "pred": x + y > 0})
    assert len(report.export("points.svg")) < 1_000_000
