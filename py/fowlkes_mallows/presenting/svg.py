"""Drawing parts that the charts share.

Charts place things by percentage across and by pixel down, so they fill any width while their
text keeps its size. Colours are attributes, which the page's stylesheet overrides for its themes.
"""

from .markup import Child, Node, h, serialize

COLOURS = {
    "ink": "#1b2230",
    "soft": "#586174",
    "rule": "#c9ced8",
    "accent": "#1f5fbf",
    "paper": "#fff",
}
EXPORT_WIDTH = 760


def across(share: float) -> str:
    return f"{100 * share:.2f}%"


def shape(tag: str, colour: str, *children: Child, **attributes: object) -> Node:
    stroked = tag in ("line", "polyline", "path")
    paint = {"stroke": "currentColor", "fill": "none"} if stroked else {"fill": "currentColor"}
    return h(f"{tag}.{colour}", *children, **{"color": COLOURS[colour], **paint, **attributes})


def line(colour: str, x: tuple[float, float], y: tuple[float, float], **attributes: object) -> Node:
    ends = {"x1": across(x[0]), "x2": across(x[1]), "y1": f"{y[0]:.1f}", "y2": f"{y[1]:.1f}"}
    return shape("line", colour, **ends, **attributes)


def label(text: str, x: float, y: float, colour: str = "soft", anchor: str = "middle") -> Node:
    return shape("text", colour, text, x=across(x), y=f"{y:.1f}", text_anchor=anchor)


def anchored(share: float) -> str:
    """An anchor that keeps a label near either end inside the chart."""
    return "start" if share < 0.15 else "end" if share > 0.85 else "middle"


def chart(description: str, height: int, *children: Child, **attributes: object) -> Node:
    defaults = {"width": "100%", "role": "img", "font_size": 13, "aria_label": description}
    return h("svg.chart", *children, height=height, **(defaults | attributes))


def standalone(drawing: Node) -> str:
    """A chart as an SVG file."""
    _, attributes, *children = drawing
    width = EXPORT_WIDTH if attributes["width"] == "100%" else int(attributes["width"])
    frame = h(
        "svg",
        h("title", attributes["aria-label"]),
        shape("rect", "paper", width="100%", height="100%"),
        h(
            "svg",
            *children,
            x=16,
            y=16,
            width=width,
            height=attributes["height"],
            overflow="visible",
        ),
        xmlns="http://www.w3.org/2000/svg",
        width=width + 32,
        height=int(attributes["height"]) + 32,
        font_family="system-ui, sans-serif",
        font_size=13,
    )
    return serialize(frame) + "\n"
