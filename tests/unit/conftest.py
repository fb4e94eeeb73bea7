import json

import pytest

from fowlkes_mallows.cli import main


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
