"""Serves the built page on this machine only."""

import threading
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from .steps import PAGE, BuildError


def serve(port: int, open_browser: bool) -> None:
    handler = partial(SimpleHTTPRequestHandler, directory=str(PAGE.parent))
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), handler)
    except OSError as error:
        raise BuildError(f"Cannot listen on port {port}: {error.strerror}") from None
    url = f"http://127.0.0.1:{server.server_port}/"
    print(f"Serving {url}  (Ctrl+C stops it)", flush=True)
    if open_browser:
        # A terminal browser would block until it is closed.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    with server:
        server.serve_forever()
