"""Drives the page's Python without a browser. Needs only NumPy."""

import json
from itertools import count

from fowlkes_mallows import progress
from fowlkes_mallows.page.bridge import Bridge
from fowlkes_mallows.presenting.markup import serialize


class Bytes:
    """In place of a JavaScript array."""

    def __init__(self, data):
        self.to_bytes = lambda: data


class Page:
    """Text is pasted, and a pair of a name and bytes is an opened file."""

    def __init__(self):
        self._held, self._ids, self.slots = {}, count(), {}
        before = progress.listener.get()
        self._bridge = Bridge(self._fetch, lambda *_: None)
        progress.listener.set(before)

    def _fetch(self, key, start, length):
        return Bytes(self._held[key][start : start + length])

    def ask(self, **request):
        return json.loads(self._bridge.handle(json.dumps(request)))

    def give(self, *inputs, mode="labels", flags=None, view=None):
        self._held, self._given, self._mode, self.flags = {}, [], mode, {}
        for each in inputs:
            name, data = (None, each.encode()) if isinstance(each, str) else each
            self._held[key := str(next(self._ids))] = data
            self._given.append({"id": key, "size": len(data), "name": name})
        return self.show(flags, view)

    def show(self, flags=None, view=None):
        changed = self.flags | (flags or {})
        self.flags = {flag: value for flag, value in changed.items() if value is not None}
        view = {key: value for key, value in (view or {}).items() if value is not None}
        reply = self.ask(
            kind="show", mode=self._mode, given=self._given, flags=self.flags, view=view
        )
        self.state, self.tab = reply["state"], reply["tab"]
        self.slots |= reply["slots"]
        while reply.get("more"):
            reply = self.ask(kind="continue")
            self.slots |= reply.get("slots", {})
        return self

    def html(self, slot):
        return "".join(map(serialize, self.slots[slot]))

    def text(self, slot):
        return "".join(node for node in self._nodes(self.slots[slot]) if isinstance(node, str))

    def attributes(self, slot, name):
        nodes = self._nodes(self.slots[slot])
        return [node[1][name] for node in nodes if isinstance(node, list) and name in node[1]]

    def _nodes(self, fragments):
        for node in fragments:
            yield node
            if isinstance(node, list):
                yield from self._nodes(node[2:])

    @property
    def tabs(self):
        return self.attributes("tabs", "aria-controls")

    def export(self, name):
        reply = self.ask(kind="export", name=name)
        return reply.get("text") or reply["refusal"]

    def visit_everything(self):
        """Every view, and every export on offer, by its name."""
        seen = {}
        for tab in [tab for tab in self.tabs if tab != "about"]:
            seen[tab] = self.show(view={"tab": tab, "items": "misplaced"}).html(tab)
        offered = [n for k in ("data-copy", "data-download") for n in self.attributes("export", k)]
        return seen | {name: self.export(name) for name in offered}
