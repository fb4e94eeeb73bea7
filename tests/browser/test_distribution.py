"""A wheel built from a second copy of the source."""

import os
import shutil
import subprocess
import sys
import zipfile

from calculator import PAGE, ROOT
from samples import input_case


def test_a_second_build_is_identical_and_its_wheel_works_outside_the_checkout(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    built = (
        ".git",
        ".venv",
        "node_modules",
        "dist",
        "python",
        "scripts",
        "mypy",
        "__pycache__",
        "tests",
    )
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(*built))
    # The downloads are shared. Everything that is made from them is made again.
    (source / ".venv").symlink_to(ROOT / ".venv", target_is_directory=True)
    for package in ("pyodide", "ws", "esbuild", "@esbuild"):
        shutil.copytree(ROOT / "node_modules" / package, source / "node_modules" / package)
    wheel = [
        sys.executable,
        "-m",
        "hatchling",
        "build",
        "--target",
        "wheel",
        "--directory",
        tmp_path,
    ]
    subprocess.run(wheel, cwd=source, check=True)
    assert (source / "dist/index.html").read_bytes() == PAGE.read_bytes()

    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as archive:
        archive.extractall(site)
    assert (
        "fowlkes-mallows = fowlkes_mallows.__main__:run"
        in next(site.glob("*/entry_points.txt")).read_text()
    )
    assert not (site / "pagebuild").exists()

    def run(*arguments, **options):
        command = [sys.executable, "-m", "fowlkes_mallows", *arguments]
        outside = os.environ | {"PYTHONPATH": str(site), "PATH": ""}
        return subprocess.run(
            command, cwd=tmp_path, env=outside, capture_output=True, check=True, **options
        )

    (table,), expected = input_case("pandas-csv-gz")
    assert repr(expected["fmi"]).encode() in run("score", "-", input=table.read_bytes()).stdout
    run("page", "--output", "page.html")
    assert (tmp_path / "page.html").read_bytes() == PAGE.read_bytes()
