"""Decodes a Parquet or Feather file. As a script, it only finds out whether that can be done.

Some damage makes arro3 abort its whole process, which could be a notebook's. So this imports
nothing of ours, and starts quickly in a process of its own.
"""

import sys
from typing import Any

PARQUET, FEATHER = b"PAR1", b"ARROW1"
# Few enough that one batch of long, repeated texts cannot take all the memory.
BATCH_ROWS = 8_192


def batches(data: bytes) -> Any:
    from arro3 import core, io

    if data.startswith(PARQUET):
        return io.read_parquet(core.Buffer(data), batch_size=BATCH_ROWS)
    return (io.read_ipc if data.startswith(FEATHER) else io.read_ipc_stream)(core.Buffer(data))


def try_elsewhere(data: bytes, most_bytes: int) -> None:
    """Raises if the data is damaged. The page has no processes, and replaces its worker instead."""
    if sys.platform != "emscripten":
        import subprocess

        command = [sys.executable, "-I", "-S", __file__, str(most_bytes), *map(str, sys.path)]
        subprocess.run(command, input=data, capture_output=True, check=True)


if __name__ == "__main__":
    room, sys.path[:] = int(sys.argv[1]), sys.argv[2:]
    for batch in batches(sys.stdin.buffer.read()):
        if (room := room - batch.nbytes) < 0:
            break
