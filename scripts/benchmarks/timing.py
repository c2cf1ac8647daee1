"""Runs programs, and words what they cost."""
import json
import os
import shlex
import subprocess
import tempfile
import time
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from typing import Callable, Optional


class Failure(Exception):
    """A part cannot be measured. The message says why."""


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: Optional[float] = None
    megabytes: float = 0
    printed: str = ""

    def of_stages(self, *names: str) -> "Cost":
        """The time that `run --json` reported for these stages, or for all."""
        stages = json.loads(self.printed)["stages"]
        return Cost(sum(stage["seconds"] for stage in stages if not names or stage["name"] in names))

    def less(self, other: "Cost") -> "Cost":
        if self.cpu_seconds is None or other.cpu_seconds is None:
            return Cost(self.seconds - other.seconds)
        return Cost(self.seconds - other.seconds, self.cpu_seconds - other.cpu_seconds)

    @property
    def hexes(self) -> int:
        return int(json.loads(self.printed)["hexes"])


def run(*command: object, folder: Optional[Path] = None, keep_output: bool = True) -> Cost:
    words = [str(word) for word in command]
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        started = time.perf_counter()
        try:
            process = subprocess.Popen(words, cwd=folder, stdout=output if keep_output else subprocess.DEVNULL,
                                       stderr=errors)
        except FileNotFoundError:
            raise Failure(f"{words[0]} is not installed. See docs/performance.md for what each part needs.") from None
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode != 0:
            raise Failure(f"{shlex.join(words)} failed:\n{errors.read().strip()}")
        return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6, output.read())


def fastest(runs: int, *contenders: Callable[[], Cost]) -> list[Cost]:
    """The best of each. They take turns, so that a busy spell slows them alike."""
    rounds = [[contender() for contender in contenders] for _ in range(runs)]
    return [min(costs, key=attrgetter("seconds")) for costs in zip(*rounds)]


@dataclass(frozen=True)
class Goal:
    bound: float
    is_ceiling: bool

    def judge(self, value: float) -> str:
        is_met = value <= self.bound if self.is_ceiling else value >= self.bound
        return f"goal {'at most' if self.is_ceiling else 'at least'} {self.bound:.4g}: {'met' if is_met else 'MISSED'}"


def at_most(bound: float) -> Goal:
    return Goal(bound, is_ceiling=True)


def at_least(bound: float) -> Goal:
    return Goal(bound, is_ceiling=False)


def figure(label: str, value: str, notes: list[str]) -> str:
    return f"{label:56} {value:>8}   {'; '.join(notes)}".rstrip()


def ratio(label: str, above: Cost, below: Cost, goal: Optional[Goal] = None) -> str:
    value = above.seconds / below.seconds
    notes = [f"{above.seconds:.3f} s / {below.seconds:.3f} s"]
    if above.cpu_seconds is not None and below.cpu_seconds:
        notes.append(f"{above.cpu_seconds / below.cpu_seconds:.2f} by CPU time")
    return figure(label, f"{value:.2f}", notes + ([goal.judge(value)] if goal else []))


def memory(label: str, cost: Cost, goal: Optional[Goal] = None) -> str:
    return figure(label, f"{cost.megabytes:.0f} MB", [goal.judge(cost.megabytes)] if goal else [])
