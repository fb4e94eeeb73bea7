"""What is left out of Pyodide's and the wheels' Python, to make the page small and quick to start.

All of it depends on the pinned versions. The browser tests run every feature on the result.
"""

import re

UNUSED_STDLIB = re.compile(
    r"(_pyrepl|_pydecimal|_pydatetime|_pyio|_strptime|argparse|asyncio/(?!__init__)\w+|bdb|cProfile"
    r"|calendar|cmd|compileall|concurrent|configparser|ctypes|dbm|difflib|doctest|email|ftplib"
    r"|html|http|imaplib|importlib/(metadata|resources)|ipaddress|logging/(config|handlers)"
    r"|mailbox|mimetypes|modulefinder|multiprocessing|optparse|pdb|pickletools|plistlib|poplib"
    r"|profile|pstats|pydoc\w*|pyodide/(console|http)|smtplib|socket|socketserver|sqlite3|ssl"
    r"|statistics|subprocess|tarfile|tomllib|trace|unittest|urllib|uuid|venv|wave|webbrowser"
    r"|wsgiref|xml|xmlrpc|zoneinfo"
    r"|encodings/(?!__init__|aliases|ascii|cp437|cp1252|latin_1|utf_|\w*unicode_escape)\w+)[/.]"
)
UNUSED_PACKAGE_FILES = re.compile(
    r"numpy/(_pyinstaller|char|conftest|core|ctypeslib|distutils|doc|f2py|fft|matlib|polynomial"
    r"|testing|ma|linalg/(?!__init__)\w+|lib/(recfunctions|user_array|_user_array_impl)"
    r"|random/(_examples|_generator|_pcg64|_philox|_sfc64|_pickle)|_core/(_\w+_tests|_simd))[/.]"
    r"|.*/tests/|charset_normalizer/(cli|__main__|\w+\.cpython)"
)

# Modules that are imported at start-up for the sake of features that the page never uses.
# Each is replaced by the few names that its importers ask for.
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
    "numpy/linalg/__init__.py": "eigvals = inv = lstsq = matrix_power = None",
    "numpy/random/__init__.py": "from .mtrand import RandomState",
    "numpy/_core/_add_newdocs.py": "",
    "numpy/_core/_add_newdocs_scalars.py": "",
}

# Start-up makes no garbage worth looking for. static/worker.js turns collection on afterwards.
SITECUSTOMIZE = "import gc; gc.disable()"
