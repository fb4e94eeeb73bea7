"""Runs the command as a process of its own."""

import gc
import sys


def run() -> int:
    # Looking for garbage among the modules, as they load and at exit, takes a sixth of a small job.
    gc.disable()
    try:
        from .cli import main
    except KeyboardInterrupt:
        return 130
    gc.freeze()
    gc.enable()
    status = main()
    gc.freeze()
    return status


if __name__ == "__main__":
    sys.exit(run())
