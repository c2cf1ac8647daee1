#!/usr/bin/python3
"""Tries many seeds or configs on a Dask cluster, and keeps the best worlds. See docs/sweep.md."""
import signal
import sys

from sweeping.console import SweepError, say
from sweeping.options import parse_options

FAILED = 1
INTERRUPTED = 130


def main() -> int:
    options = parse_options(sys.argv[1:])
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        # Imported late, so that --help and mistakes of usage need no Dask and do not wait for it.
        from sweeping.steps import sweep
        sweep(options)
        return 0
    except ModuleNotFoundError as error:
        say(f"error: {sys.executable} has no module {error.name}. Install it with: scripts/packages.sh sweep")
    except (SweepError, OSError) as error:
        say(f"error: {error}")
    except KeyboardInterrupt:
        say("Interrupted. The same command goes on from here.")
        return INTERRUPTED
    return FAILED


if __name__ == "__main__":
    sys.exit(main())
