import re

import pytest

from calculator import PAGE
from pagebuild.examples import EXAMPLES
from samples import input_case

TRY_FROM_PAGE = """async (url) => {
  await fetch(`${url}page`).catch(() => {});
  await new Promise((done) => Object.assign(new Image(), { onerror: done, src: `${url}image` }));
}"""
# The worker's own fetch is replaced by one that reads from memory, so this uses the other way out.
TRY_FROM_WORKER = """(url) => {
  const request = new XMLHttpRequest();
  try { request.open("GET", `${url}worker`, false); request.send(); } catch {}
}"""
STORED = """async () => [
  localStorage.length, sessionStorage.length, document.cookie.length, window.name.length,
  (await indexedDB.databases()).length, (await caches.keys()).length,
  (await navigator.serviceWorker.getRegistrations()).length,
  (await Array.fromAsync((await navigator.storage.getDirectory()).keys())).length,
]"""


def test_no_feature_makes_a_request_or_stores_anything(fresh, server):
    requests, blocked = [], []
    fresh.page.context.on("request", lambda request: requests.append(request.url))
    fresh.page.on("console", lambda message: blocked.append(message.text))
    fresh.open(server.url)
    for name in EXAMPLES:
        fresh.example(name).finish()
        for tab in fresh.page.locator("[role=tab]").all():
            fresh.tab(tab.get_attribute("aria-controls"))
        fresh.download("report.html")
    fresh.example("pairs").page.press("#item-1-2", "ArrowUp")
    fresh.reset().pick(*input_case("pandas-xlsx")[0]).download("heat-map.svg")
    fresh.tab("about").page.click("#licences summary")
    fresh.page.wait_for_selector("#licences pre:has-text('Mozilla Public License')")
    with fresh.page.expect_download():
        fresh.page.click("#save")
    assert server.heard == ["/"] and blocked == []
    assert [url for url in requests if not url.startswith(("blob:", "data:"))] == [server.url]
    assert fresh.page.url == server.url and not any(fresh.page.evaluate(STORED))


@pytest.mark.parametrize("policy", [True, False], ids=["shipped", "control without the policy"])
def test_the_policy_binds_page_and_worker(fresh, server, policy):
    if not policy:
        server.page = re.sub(rb'<meta http-equiv="Content-Security-Policy"[^>]*>', b"", server.page)
    with fresh.page.expect_worker() as worker:
        fresh.open(server.url)
    fresh.page.evaluate(TRY_FROM_PAGE, server.url)
    worker.value.evaluate(TRY_FROM_WORKER, server.url)
    assert server.heard == (["/"] if policy else ["/", "/page", "/image", "/worker"])


def test_the_saved_copy_is_the_built_file_and_holds_no_input(calculator):
    calculator.type("secret secret b", "1 1 2")
    assert calculator.saved("#save").read_bytes() == PAGE.read_bytes()


def test_markup_in_labels_headers_and_file_names_stays_text(calculator):
    bad = "<img src=x id=planted>\u202e"
    table = f"id,true {bad},pred\n" + "".join(
        f"{i}{bad},{i % 2}{bad},{i // 3}</svg>\n" for i in range(6)
    )
    calculator.pick(
        {"name": f"{bad}.csv", "mimeType": "text/csv", "buffer": table.encode()}
    ).finish().unfold()
    assert calculator.state == "done" and not calculator.page.locator("img, #planted").count()
    assert "<img src=x" in calculator.text(
        "#reference-box .name"
    ) and "\u202e" not in calculator.text("main")
    assert "<img" not in calculator.download("heat-map.svg")
