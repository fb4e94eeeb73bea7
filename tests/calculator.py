"""Drives the shipped page as a user would."""

import json
import os
from pathlib import Path

from samples import KINDS

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "dist" / "index.html"
SETTLED = "() => ['done', 'error', 'empty', 'question'].includes(document.querySelector('#result')?.dataset.state)"
PASTE = """(box, text) => {
  box.focus();
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
  if (box.dispatchEvent(event)) document.execCommand("insertText", false, text);
}"""
DROP = """(target, files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def launch(playwright):
    if "CHROMIUM" not in os.environ:
        raise RuntimeError("Run these through build.py, or set CHROMIUM to the browser's path.")
    return playwright.chromium.launch(executable_path=os.environ["CHROMIUM"])


class Calculator:
    def __init__(self, page):
        self.page = page

    def open(self, url=None):
        self.page.goto(url or PAGE.as_uri())
        return self.settle()

    def settle(self):
        self.page.wait_for_function(SETTLED, timeout=120_000)
        return self

    def finish(self):
        """Wait for the slower scores too."""
        self.settle().page.wait_for_function(
            "() => !document.querySelector('.pending, [aria-busy]')", timeout=120_000
        )
        return self

    def reset(self):
        self.page.check("[name=mode][value=labels]")
        self.page.click("#clear")
        return self.settle()

    def mode(self, name):
        self.page.check(f"[name=mode][value={name}]")
        return self.settle()

    def example(self, name):
        self.page.select_option("#examples", name)
        return self.settle()

    def type(self, reference, predicted=None):
        self.page.fill("#reference", reference)
        if predicted is not None:
            self.page.fill("#predicted", predicted)
        return self.settle()

    def paste(self, side, text):
        self.page.locator(f"#{side}").select_text()
        self.page.locator(f"#{side}").evaluate(PASTE, text)
        return self.settle()

    def pick(self, *files):
        for side, file in zip(("reference", "predicted"), files, strict=False):
            self.page.set_input_files(f"#{side}-file", file)
        return self.settle()

    def switch(self, flag, value):
        control = self.page.locator(f"#option-{flag}")
        if not control.is_visible():
            self.page.click("#readout summary")
        control.select_option(value)
        return self.settle()

    def tab(self, name):
        self.page.click(f"#tab-{name}")
        self.page.wait_for_selector(f"#{name}:not([hidden], [aria-busy]) > *")
        return self.finish()

    def role(self, column, role):
        self.page.get_by_label(f"Role of {column}", exact=True).select_option(role)
        self.page.wait_for_selector(f"th.{role}:has(span:text-is('{column}'))")
        return self.settle()

    def drop(self, selector, *files):
        """Each file is a name and its text."""
        self.page.locator(selector).evaluate(DROP, files)
        return self.settle()

    def unfold(self):
        self.page.evaluate(
            "() => document.querySelectorAll('.more:not(#licences)').forEach((d) => { d.open = true; })"
        )
        return self

    def saved(self, selector):
        with self.page.expect_download() as download:
            self.page.click(selector)
        return Path(download.value.path())

    def download(self, name):
        return self.tab("export").saved(f"#export [data-download='{name}']").read_text("utf-8")

    def report(self):
        return json.loads(self.download("report.json"))

    def text(self, selector):
        return self.page.text_content(selector)

    def field(self, name):
        return self.page.get_attribute(f"#result data[data-field={name}]", "value")

    @property
    def boxes(self):
        return tuple(self.page.input_value(f"#{side}") for side in ("reference", "predicted"))

    @property
    def state(self):
        return self.page.get_attribute("#result", "data-state")

    @property
    def counts(self):
        assert self.state == "done", self.text("#result")
        return tuple(int(self.field(kind)) for kind in KINDS)

    @property
    def fmi(self):
        return float(self.field("fmi"))

    @property
    def verified(self):
        return self.page.get_attribute("#badge", "data-verified") == "true"

    @property
    def alert(self):
        assert self.state == "error" and not self.page.locator("#result data").count()
        return self.text("#result [role=alert]")
