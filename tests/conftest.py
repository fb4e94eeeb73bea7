import json

import pytest
from hypothesis import HealthCheck, settings

from fowlkes_mallows.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="also test Firefox and WebKit")
    parser.addoption("--fuzz", type=int, default=1_500, help="how many inputs to fuzz with")


def pytest_report_header(config):
    return "engines: Chromium" + ", Firefox, WebKit" * config.getoption("--all-browsers")


@pytest.fixture
def command(capsys):
    """Runs `fowlkes-mallows score`, and gives its exit code, output and error output."""

    def run(*arguments):
        code = main(["score", *map(str, arguments)])
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def score_json(command):
    def run(*arguments):
        code, output, errors = command("--json", *arguments)
        assert (code, errors) == (0, "")
        return json.loads(output)

    return run


@pytest.fixture
def write(tmp_path):
    def make(content, name="table.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return make
