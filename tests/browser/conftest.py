import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from calculator import PAGE, Calculator, launch

# Lets a test reach the page's workers, and see what they answer.
SPY = """{
  window.workers = []; window.sent = []; window.heap = 0;
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      workers.push(this);
      this.addEventListener("message", ({ data }) => { window.heap = data.heap ?? window.heap; });
    }
    postMessage(message, transfer) {
      if (message.inputs) sent.push(...Object.keys(message.inputs));
      super.postMessage(message, transfer);
    }
  };
}"""


def pytest_generate_tests(metafunc):
    if "engine" in metafunc.fixturenames:
        others = ["firefox", "webkit"] * metafunc.config.getoption("--all-browsers")
        metafunc.parametrize("engine", ["chromium", *others])


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


def new_calculator(browser, **options):
    context = browser.new_context(viewport={"width": 1280, "height": 800}, **options)
    context.add_init_script(SPY)
    calculator = Calculator(context.new_page())
    calculator.page.set_default_timeout(20_000)
    calculator.errors = []
    calculator.page.on("pageerror", lambda error: calculator.errors.append(error))
    return calculator


@pytest.fixture(scope="session")
def booted(browser):
    """One page for most tests, opened from disk with the network off."""
    return new_calculator(
        browser, offline=True, permissions=["clipboard-read", "clipboard-write"]
    ).open()


@pytest.fixture
def calculator(booted):
    booted.errors.clear()
    yield booted.reset()
    booted.page.set_viewport_size({"width": 1280, "height": 800})
    booted.page.emulate_media(color_scheme="light")
    assert not booted.errors


@pytest.fixture
def fresh(browser):
    """A page of its own that has not been opened yet."""
    calculator = new_calculator(browser)
    yield calculator
    calculator.page.context.close()
    assert not calculator.errors


@pytest.fixture
def server():
    """Serves the page on the loopback address, and notes every request."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            listener.heard.append(self.path)
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.send_header("Access-Control-Allow-Origin", "*")
            self.end_headers()
            self.wfile.write(listener.page if self.path == "/" else b"")

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as listener:
        listener.heard, listener.page = [], PAGE.read_bytes()
        listener.url = f"http://127.0.0.1:{listener.server_port}/"
        threading.Thread(target=listener.serve_forever, daemon=True).start()
        yield listener
        listener.shutdown()
