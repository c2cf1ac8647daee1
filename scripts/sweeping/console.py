"""Progress and errors, which go to standard error."""
import sys


class SweepError(Exception):
    """A fault that the user can mend, with its remedy."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def show_progress(verb: str, done: int, total: int) -> None:
    """Keeps one line up to date on a terminal, and gives a log a line for each tenth."""
    line = f"{verb} {done:,} of {total:,}"
    if sys.stderr.isatty():
        print(line, end="\n" if done == total else "\r", file=sys.stderr, flush=True)
    elif 10 * done // total > 10 * (done - 1) // total:
        say(line)
