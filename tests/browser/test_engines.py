"""The main job in each browser engine. Firefox and WebKit run with --all-browsers."""

import base64
import json
import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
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
  seen.exported = await download("[data-download='report.json']");
  $("#clear").click();
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(workbook), (c) => c.charCodeAt(0))], "a.xlsx"));
  const drop = new Event("drop", { bubbles: true, cancelable: true });
  $("#reference").dispatchEvent(Object.assign(drop, { dataTransfer }));
  seen.dropped = await counts();
  seen.saved = await download("#save");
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


@pytest.fixture
def visit(engine, fresh, monkeypatch):
    """Opens a URL in the engine and runs the job there."""
    monkeypatch.setenv("SE_OFFLINE", "true")
    if engine == "chromium":
        yield lambda url, argument: fresh.open(url).page.evaluate(JOB, argument)
        return
    with selenium_driver(engine) as driver:

        def run(url, argument):
            driver.get(url)
            driver.set_script_timeout(120)
            return driver.execute_script(f"return ({JOB})(arguments[0])", argument)

        yield run


def test_the_job_over_http_and_then_in_the_saved_copy_from_disk(visit, server, tmp_path):
    (workbook,), expected = input_case("pandas-xlsx")
    copy = tmp_path / "saved.html"
    for url in (server.url, copy.as_uri()):
        seen = visit(url, base64.b64encode(workbook.read_bytes()).decode())
        assert (seen["opening"], seen["typed"]) == ([3075, 744, 600, 6756], [2, 1, 4, 8])
        assert seen["dropped"] == [expected[kind] for kind in KINDS]
        assert json.loads(seen["exported"])["scores"]["fmi"] == 0.4714045207910317
        copy.write_bytes(seen["saved"].encode())
        assert copy.read_bytes() == PAGE.read_bytes()
    assert server.heard == ["/"]
