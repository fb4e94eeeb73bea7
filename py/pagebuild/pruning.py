"""What is left out of Pyodide's and the wheels' Python, or replaced, to start quickly.

Anything else can be imported: what the first result does not need is unpacked on first use.
All of it depends on the pinned versions. The browser tests run every feature on the result.
"""

import re

# Of no use without a network, a terminal or a compiler.
UNUSED_STDLIB = re.compile(
    r"(_pyrepl|asyncio/(?!__init__)\w+|bdb|dbm|doctest|ftplib|http|imaplib|mailbox|multiprocessing"
    r"|pdb|poplib|pydoc\w*|pyodide/(console|http)|smtplib|socketserver|ssl|unittest|venv|webbrowser"
    r"|wsgiref|xmlrpc)[/.]"
)
UNUSED_PACKAGE_FILES = re.compile(
    r"numpy/(_pyinstaller|conftest|distutils|doc|f2py|testing|random/_examples"
    r"|_core/(_\w+_tests|_simd))[/.]|.*/tests/|charset_normalizer/(cli|__main__|\w+\.cpython)"
)

# Modules that are imported at start-up for the sake of features that the page does not use.
# docs/performance.md has the time that each saves.
STAND_INS = {
    "_colorize.py": """
class Plain:
    def __getattr__(self, name): return self if name == "traceback" else ""
def get_theme(**_): return Plain()
def can_colorize(**_): return False
""",
    "asyncio/__init__.py": """
class CancelledError(BaseException): ...
class InvalidStateError(Exception): ...
def get_event_loop(): raise RuntimeError("The page has no event loop.")
""",
    "pyodide/webloop.py": "def _initialize_event_loop(): ...",
    "pyodide/_package_loader.py": """
import pathlib, site
SITE_PACKAGES, DSO_DIR = pathlib.Path(site.getsitepackages()[0]), pathlib.Path("/usr/lib")
def init_loaded_packages(): ...
""",
    # Each function loads the real module when it is first called.
    "numpy/linalg/__init__.py": """
from importlib import import_module
def __getattr__(name):
    if name.startswith("_"): raise AttributeError(name)
    if name == "LinAlgError": return import_module("numpy.linalg._linalg").LinAlgError
    return lambda *a, **k: getattr(import_module("numpy.linalg._linalg"), name)(*a, **k)
""",
}

# Start-up makes no garbage worth looking for. The worker turns collection on afterwards.
SITECUSTOMIZE = "import gc; gc.disable()"
