"""The numeric checks inside the shipped, pruned bundle, where NumPy is 32-bit."""

import json
import subprocess

from calculator import ROOT
from numeric_checks import CHECKS, seeded_results

SCRIPT = """
import json, sys, numpy
sys.path += ["/tests", "/build"]
import fowlkes_mallows, numeric_checks
for check in numeric_checks.CHECKS:
    check()
print(json.dumps({
    "bits": 8 * numpy.intp(0).itemsize,
    "compiled": fowlkes_mallows.__file__.endswith(".pyc"),
    "checks": len(numeric_checks.CHECKS),
    "seeded": numeric_checks.seeded_results(),
}))
"""


def test_numeric_checks_pass_in_the_bundle():
    command = ["node", "tests/browser/in_bundle.js"]
    run = subprocess.run(command, input=SCRIPT, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr[-3000:]
    wanted = {"bits": 32, "compiled": True, "checks": len(CHECKS), "seeded": seeded_results()}
    assert json.loads(run.stdout) == wanted
