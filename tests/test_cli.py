"""The command as a process of its own."""

import os
import subprocess
import sys

import numpy as np
import pytest

from calculator import ROOT
from fowlkes_mallows import cli, progress, terminal
from samples import lines


def start(*arguments, **environment):
    command = [sys.executable, "-m", "fowlkes_mallows", "score", *map(str, arguments)]
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, cwd=ROOT / "py", env=os.environ | environment, **pipes)


def test_the_report_leads_with_what_was_compared(command, write):
    output = command(write("true,pred\na,x\na,x\na,y\nb,y\nb,z\nb,z"))[1]
    places = [
        output.index(text) for text in ("“true” against “pred”", "0.4714", "“a” is split between")
    ]
    assert places == sorted(places) and places[0] < 20


@pytest.mark.parametrize("encoding", ["ascii", "cp437", "cp1252"])
def test_a_console_that_is_not_utf_8(write, encoding):
    table = write("true,pred\n猫,x\n猫,x\n猫,y\nb,y\nb,z\nb,z")
    output, errors = start(table, PYTHONIOENCODING=encoding).communicate()
    assert not errors and rb"\u732b" in output
    assert (
        "猫".encode()
        in start(table, "--export", "table.csv", PYTHONIOENCODING=encoding).communicate()[0]
    )


def test_a_pipe_that_closes_early(write):
    files = write(lines(np.arange(90_000) % 7), "a"), write(lines(np.arange(90_000) % 9), "b")
    with start(*files, "--export", "items.csv") as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_progress_on_a_terminal_and_an_interruption(command, write, monkeypatch):
    def interrupted(*_):
        progress.report("Scoring", 0.5)
        raise KeyboardInterrupt

    monkeypatch.setattr(cli, "evaluate", interrupted)
    monkeypatch.setattr(terminal, "PATIENCE", -1)
    assert command(write("a")) == (130, "", "Interrupted.\n")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert command(write("a"))[2].startswith("\rScoring... 50%\r")
