"""The main job in each browser engine. Firefox and WebKit run with --all-browsers."""

import base64
import json
import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver import Keys
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from calculator import PAGE
from samples import KINDS, input_case

# One script for all engines. It hands back each download instead of letting the browser save it.
JOB = """async (workbook) => {
  const $ = (selector) => document.querySelector(selector);
  const counts = async () => {
    while (["starting", "working"].includes($("#result").dataset.state)) await new Promise((go) => setTimeout(go, 20));
    if (!$("#badge[data-verified=true]")) return $("#result").textContent;
    return ["tp", "fp", "fn", "tn"].map((kind) => Number($(`[data-field=${kind}]`).value));
  };
  const download = (selector) => new Promise((done) => {
    const create = URL.createObjectURL;
    let file;
    URL.createObjectURL = (blob) => create(file = blob);
    HTMLAnchorElement.prototype.click = () => done(file.text());
    $(selector).click();
  });
  const seen = { opening: await counts() };
  for (const [side, text] of [["reference", "0 0 0 1 1 1"], ["predicted", "0 0 1 1 2 2"]]) {
    $(`#${side}`).value = text;
    $(`#${side}`).dispatchEvent(new Event("input"));
  }
  seen.typed = await counts();
  const shown = async (selector) => {
    while (!$(selector)) await new Promise((go) => setTimeout(go, 20));
    return $(selector);
  };
  $("#tab-export").click();
  await shown("[data-download='report.json']");
  seen.exported = await download("[data-download='report.json']");
  $("#clear").click();
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(workbook), (c) => c.charCodeAt(0))], "a.xlsx"));
  const drop = new Event("drop", { bubbles: true, cancelable: true });
  $("#reference").dispatchEvent(Object.assign(drop, { dataTransfer }));
  seen.dropped = await counts();
  seen.saved = await download("#save");
  $("#save-input").click();
  seen.withInput = await download("#saving-confirm");
  return seen;
}"""


@contextmanager
def display():
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def selenium_driver(engine):
    if engine == "firefox":
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox") or shutil.which("firefox-esr")
        options.add_argument("-headless")
        options.set_preference("security.fileuri.strict_origin_policy", True)
        with webdriver.Firefox(
            options, webdriver.FirefoxService(shutil.which("geckodriver"))
        ) as driver:
            yield driver
        return
    with display() as screen:
        service = WebKitService(
            shutil.which("WebKitWebDriver"), env=os.environ | {"DISPLAY": screen}
        )
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


class Chromium:
    """What the tests use of a Selenium driver."""

    def __init__(self, calculator):
        self.page = calculator.page
        self.get, self.click, self.paste = self.page.goto, self.page.click, self._paste
        self.run = self.page.evaluate

    def _paste(self, selector):
        self.page.press(selector, "Control+V")


class Other:
    def __init__(self, driver):
        driver.set_script_timeout(120)
        self.driver, self.get = driver, driver.get

    def run(self, script, argument=None):
        return self.driver.execute_script(f"return ({script})(arguments[0])", argument)

    def click(self, selector):
        self.driver.find_element("css selector", selector).click()

    def paste(self, selector):
        self.driver.find_element("css selector", selector).send_keys(Keys.CONTROL, "v")


@pytest.fixture
def window(engine, fresh, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    if engine == "chromium":
        yield Chromium(fresh)
        return
    with selenium_driver(engine) as driver:
        yield Other(driver)


def until(window, condition):
    window.run(
        f"async () => {{ while (!({condition})) await new Promise((go) => setTimeout(go, 20)); }}"
    )


def test_the_job_over_http_and_then_in_the_saved_copies_from_disk(window, server, tmp_path):
    (workbook,), expected = input_case("pandas-xlsx")
    copy, opening = tmp_path / "saved.html", [3075, 744, 600, 6756]
    counts = [expected[kind] for kind in KINDS]
    for url in (server.url, copy.as_uri(), (tmp_path / "with-input.html").as_uri()):
        window.get(url)
        seen = window.run(JOB, base64.b64encode(workbook.read_bytes()).decode())
        assert seen["opening"] == (counts if "with-input" in url else opening)
        assert (seen["typed"], seen["dropped"]) == ([2, 1, 4, 8], counts)
        assert json.loads(seen["exported"])["scores"]["fmi"] == 0.4714045207910317
        copy.write_bytes(seen["saved"].encode())
        (tmp_path / "with-input.html").write_bytes(seen["withInput"].encode())
        assert copy.read_bytes() == PAGE.read_bytes()
    assert server.heard == ["/"]


def test_the_copy_button_fills_the_real_clipboard(window):
    window.get(PAGE.as_uri())
    until(window, "document.querySelector('#result').dataset.state === 'done'")
    window.click("#result [data-copy]")
    until(window, "document.querySelector('#toast').textContent")
    window.click("#clear")
    window.paste("#reference")
    until(window, "document.querySelector('#reference').value")
    assert (
        window.run("() => document.querySelector('#reference').value").strip()
        == "0.8208080729114153"
    )
