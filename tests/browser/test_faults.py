"""Every fault ends in a clear state, with the input intact and the next score right."""

import gzip
import io

import pandas as pd
import pytest

from calculator import PAGE
from samples import lines

SIX = "0 0 0 1 1 1", "0 0 1 1 2 2"
NO_MORE_MEMORY = """() => {
  WebAssembly.Memory.prototype.grow = () => { throw new RangeError("no memory"); };
}"""


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    """A table of twelve million rows, which takes seconds to read."""
    path = tmp_path_factory.mktemp("large") / "large.csv.gz"
    path.write_bytes(
        gzip.compress(b"true,pred\n") + gzip.compress(b"alpha,1\nbeta,1\nbeta,2\n" * 100_000) * 40
    )
    return path


def start_reading(calculator, path):
    calculator.page.set_input_files("#reference-file", path)
    calculator.page.wait_for_selector("#progress[value]")


def test_a_killed_worker_is_replaced(calculator):
    calculator.page.evaluate("() => workers.at(-1).terminate()")
    assert calculator.type(*SIX).counts == (2, 1, 4, 8)


def test_cancelling_mid_read_keeps_the_file(calculator, large):
    start_reading(calculator, large)
    calculator.page.click("#cancel")
    assert calculator.state == "empty" and "Cancelled" in calculator.text("#result")
    assert "large.csv.gz" in calculator.text("#reference-box .name")
    calculator.page.click("#retry")
    assert calculator.settle().field("n") == "12000000" and calculator.verified
    grown = calculator.page.evaluate("() => heap")
    assert calculator.type(*SIX).counts == (2, 1, 4, 8)
    assert calculator.page.evaluate("() => heap") < grown / 4, "memory is given back"


def test_fast_edits_during_a_long_job(calculator, large):
    start_reading(calculator, large)
    calculator.page.type("#reference", SIX[0])
    calculator.page.type("#predicted", SIX[1])
    assert calculator.settle().counts == (2, 1, 4, 8)


def test_replacing_both_inputs_at_once_does_not_abandon_the_new_job(calculator):
    calculator.type(*SIX).finish().page.evaluate("""() => {
      for (const box of document.querySelectorAll(".box textarea")) {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["alpha\\nbeta\\n".repeat(4e6)], "labels.txt"));
        box.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      }
    }""")
    assert calculator.finish().field("n") == "8000000"


def test_memory_running_out(fresh, large):
    fresh.open().reset().page.workers[0].evaluate(NO_MORE_MEMORY)
    assert "ran out of memory" in fresh.pick(large).alert and "large.csv.gz" in fresh.text(
        "#reference-box .name"
    )
    assert fresh.type(*SIX).counts == (2, 1, 4, 8)


def test_memory_stays_flat_over_a_thousand_edits(calculator):
    heaps = calculator.type("a b c " * 100, "").page.evaluate("""async () => {
      const [box, result] = [document.querySelector("#predicted"), document.querySelector("#result")];
      const heaps = [];
      for (let edit = 0; edit < 1000; edit++) {
        box.value = `x y ${edit} `.repeat(100);
        box.dispatchEvent(new Event("input"));
        await new Promise((done) => {
          const watcher = new MutationObserver(() => result.dataset.state === "done" && done(watcher.disconnect()));
          watcher.observe(result, { attributes: true });
        });
        heaps.push([heap, workers.length, document.querySelectorAll("*").length]);
      }
      return heaps;
    }""")
    assert heaps[-1] == heaps[100]


@pytest.mark.parametrize("damage", ["cut early", "cut late", "changed"])
def test_a_damaged_file_says_so(fresh, tmp_path, damage):
    data = PAGE.read_bytes()
    middle = data.index(b'id="part-wasm">') + 1_000_000
    damaged = {
        "cut early": data[:300_000],
        "cut late": data[:-500_000],
        "changed": data[:middle] + b"AAAAAAAA" + data[middle + 8 :],
    }
    (tmp_path / "page.html").write_bytes(damaged[damage])
    fresh.open((tmp_path / "page.html").as_uri()).page.wait_for_selector("#result [role=alert]")
    assert "cut short" in fresh.alert
    assert "cut short" in fresh.type(*SIX).alert and fresh.page.input_value("#reference") == SIX[0]


@pytest.mark.parametrize("missing", ["WebAssembly", "Worker", "DecompressionStream"])
def test_a_browser_that_cannot_run_the_page_is_told(fresh, missing):
    fresh.page.add_init_script(f"delete window.{missing}")
    assert "cannot run the calculator" in fresh.open().alert


def test_a_refused_webassembly_compile_is_told(fresh, server):
    server.page = server.page.replace(b" 'wasm-unsafe-eval'", b"", 1)
    assert "cannot run the calculator" in fresh.open(server.url).alert
    fresh.errors.clear()


def test_a_gzip_that_expands_hugely_is_refused(calculator):
    bomb = gzip.compress(b"0\n" * 5_000_000) * 1_000
    assert (
        "past the limit" in calculator.pick({"name": "a.gz", "mimeType": "", "buffer": bomb}).alert
    )


def test_new_input_wins_over_a_long_export(calculator):
    calculator.paste("reference", lines(f"r{at // 2}" for at in range(1_500_000)))
    calculator.paste("predicted", lines(f"p{at // 3}" for at in range(1_500_000))).tab("export")
    calculator.page.click("#export [data-download='differences.csv']")
    calculator.page.wait_for_selector("#cancel")
    assert calculator.type(*SIX).counts == (2, 1, 4, 8)


def test_a_file_that_makes_its_reader_abort(calculator):
    data = io.BytesIO()
    pd.DataFrame({"a": range(60), "b": range(60)}).to_feather(data, compression="uncompressed")
    # The length of the first column's buffer.
    damaged = data.getvalue().replace(
        (480).to_bytes(8, "little"), (1 << 24).to_bytes(8, "little"), 1
    )
    calculator.type(*SIX).page.set_input_files(
        "#predicted-file", {"name": "a.feather", "mimeType": "", "buffer": damaged}
    )
    assert "damaged" in calculator.settle().alert and calculator.boxes[0] == SIX[0]
    assert calculator.type(*SIX).counts == (2, 1, 4, 8)
