"""Timing, test data and the loopback server that the benchmarks share."""

import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from statistics import median

import numpy as np

from calculator import ROOT, Calculator
from samples import lines

ROUNDS = 7
# Times are taken inside the page, up to the frame that shows the result.
CLOCK = """{
  window.heap = 0;
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => { window.heap = data.heap ?? window.heap; });
    }
  };
  window.shown = () => new Promise((done) => {
    new MutationObserver((changes, watcher) => {
      if (!["done", "error", "question"].includes(document.querySelector("#result").dataset.state)) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now())));
    }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
  });
  window.firstShown = shown();
}"""
STAGE = """() => {
  document.querySelector("#staged")?.remove();
  document.body.append(Object.assign(document.createElement("input"), { id: "staged", type: "file", multiple: true }));
}"""
DROP = """async () => {
  const [start, done] = [performance.now(), shown()];
  for (const [index, file] of [...document.querySelector("#staged").files].entries()) {
    const [input, transfer] = [document.querySelector(index ? "#predicted-file" : "#reference-file"), new DataTransfer()];
    transfer.items.add(file);
    input.files = transfer.files;
    input.dispatchEvent(new Event("change"));
  }
  return (await done) - start;
}"""


class Bench:
    def __init__(self, browser, url, folder, draw):
        self.browser, self.url, self.folder, self.draw = browser, url, folder, draw

    @contextmanager
    def page(self):
        """A page with nothing cached."""
        with self.browser.new_context(viewport={"width": 1280, "height": 800}) as context:
            context.add_init_script(CLOCK)
            yield Calculator(context.new_page())

    def labels(self, n, clusters):
        """Two labelings that agree on about four items in five."""
        reference, other = self.draw.integers(0, clusters, (2, n))
        renamed = self.draw.permutation(clusters)
        return reference, renamed[np.where(self.draw.random(n) < 0.8, reference, other)]

    def words(self, count):
        letters = list("abcdefghijklmnopqrstuvwxyz")
        return np.array(
            ["".join(self.draw.choice(letters, self.draw.integers(5, 15))) for _ in range(count)],
            object,
        )

    def label_files(self, kind, n):
        clusters = {"small integers": 20, "36 names": 36, "400,000 ids": int(0.44 * n)}[kind]
        sides = self.labels(n, clusters)
        if kind == "36 names":
            sides = [self.words(clusters)[side] for side in sides]
        elif kind == "400,000 ids":
            sides = [
                [f"id{number}" for number in (self.draw.permutation(20 * clusters)[side]).tolist()]
                for side in sides
            ]
        return [self.write(name, lines(side)) for name, side in zip("ab", sides, strict=True)]

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path


def drop(calculator, files):
    """Milliseconds from dropping the files to the score on screen, and the score."""
    calculator.page.bring_to_front()
    calculator.page.evaluate(STAGE)
    calculator.page.set_input_files("#staged", files)
    elapsed = calculator.page.evaluate(DROP)
    assert calculator.state == "done", calculator.text("#result")
    fmi = calculator.fmi if calculator.page.locator("#result data").count() else None
    calculator.finish()
    return elapsed, fmi


def timed(function, *arguments, **options):
    start = time.perf_counter()
    result = function(*arguments, **options)
    return 1000 * (time.perf_counter() - start), result


def race(title, contenders, rounds=ROUNDS, tolerance=0, prepare=lambda: ()):
    """Interleaved rounds; the first contender is ours. Each returns its time and its result."""
    times = {name: [] for name in contenders}
    for number in range(rounds):
        data, results = prepare(), []
        for name in list(contenders)[:: -1 if number % 2 else 1]:
            elapsed, result = contenders[name](*data)
            times[name].append(elapsed)
            results.append(result)
        assert max(results) - min(results) <= tolerance, (title, results)
    (_, ours), *peers = ((name, median(values)) for name, values in times.items())
    against = "".join(f"  |  {name} {value:,.1f} ms ({value / ours:.2f}×)" for name, value in peers)
    print(f"  {title:<28}{ours:9,.1f} ms{against}", flush=True)


@contextmanager
def local_server():
    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            if self.path != "/numpy-wheel":
                return super().do_GET()
            self.send_response(200)
            self.end_headers()
            return self.wfile.write(
                f"/.cache/wheels/{next(ROOT.glob('.cache/wheels/numpy*')).name}".encode()
            )

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=ROOT)) as server:
        server.handle_error = lambda *_: None  # a page that is closed early drops its connection
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
