"""The command line."""
import math
import os
import re
from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

from .scoring import DEFAULT_WEIGHTS, Goal, folded

MOST_SEEDS = 100_000
LARGEST_SEED = 2 ** 63 - 1
MOST_MAPS = 100
MOST_JOBS = 1024

EXAMPLES = """examples:
  sweep.py myworld --seeds 1-200
  sweep.py myworld --seeds 1-200 --land 45% --biome forest=30% --weight minimums=5
  sweep.py wet.yaml dry.yaml --seeds 1-5000 --scheduler tcp://head:8786

Run the same command again to resume. docs/sweep.md explains the score and clusters."""


@dataclass(frozen=True)
class Options:
    configs: list[Path]
    seeds: list[int]
    folder: Path
    keep: int
    maps: int
    goal: Goal
    scheduler: str | None
    jobs: int
    program: str | None


def seed_list(text: str) -> list[int]:
    seeds: dict[int, None] = {}
    for part in text.split(","):
        match = re.fullmatch(r"\s*(\d{1,19})\s*(?:-\s*(\d{1,19})\s*)?", part)
        first, last = (int(match[1]), int(match[2] or match[1])) if match else (1, 0)
        if not first <= last <= LARGEST_SEED:
            raise ArgumentTypeError(f'"{part}" is neither a seed nor a rising range. Write such as 1-200 or 3,7,20-29.')
        seeds.update(dict.fromkeys(range(first, last + 1)[:MOST_SEEDS + 1]))
        if len(seeds) > MOST_SEEDS:
            raise ArgumentTypeError(f"a sweep takes at most {MOST_SEEDS:,} seeds.")
    return list(seeds)


def number_or_nan(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan


def share(text: str) -> float:
    value = number_or_nan(text[:-1]) / 100 if text.endswith("%") else number_or_nan(text)
    if not 0 <= value <= 1:
        raise ArgumentTypeError(f'"{text}" is no share. Write such as 45% or 0.45.')
    return value


def biome_share(text: str) -> tuple[str, float]:
    name, _, value = text.rpartition("=")
    if not name.strip():
        raise ArgumentTypeError(f'"{text}" needs a biome and a share, such as forest=30%.')
    return folded(name), share(value)


def weight(text: str) -> tuple[str, float]:
    part, _, value = text.partition("=")
    if folded(part) not in DEFAULT_WEIGHTS or not 0 <= number_or_nan(value) < math.inf:
        raise ArgumentTypeError(f'"{text}" needs one of {", ".join(DEFAULT_WEIGHTS)} and a number from 0 up, '
                                "such as mix=2.")
    return folded(part), float(value)


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise ArgumentTypeError(f'"{text}" is no whole number from {least} to {most:,}.')
        return int(text)
    return parse


def make_parser() -> ArgumentParser:
    parser = ArgumentParser(
        description="Scores many worlds without writing them, then writes the best few,\n"
                    "a table of all, and a contact sheet of maps.",
        epilog=EXAMPLES, formatter_class=RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("configs", nargs="+", type=Path, metavar="CONFIG", help="a world's YAML file, or its folder")
    add("--seeds", type=seed_list, default=[], metavar="LIST",
        help="such as 1-200 or 3,7,20-29 (default: each config's own seed)")
    add("--to", type=Path, default=Path("sweep"), metavar="DIR", help="the folder for the results (default: sweep)")
    add("--keep", type=whole_number(0, MOST_SEEDS), default=3, metavar="N",
        help="how many of the best worlds to write (default: 3)")
    add("--maps", type=whole_number(0, MOST_MAPS), default=12, metavar="N",
        help="how many of the best to show on the contact sheet (default: 12)")

    add = parser.add_argument_group("what scores well").add_argument
    add("--land", type=share, default=1.0, metavar="SHARE",
        help="the share of hexes that should be land (default: the more the better)")
    add("--biome", type=biome_share, action="append", default=[], metavar="NAME=SHARE",
        help="the share of land that a biome should cover; repeat it for others (default: an even mix)")
    add("--weight", type=weight, action="append", default=[], metavar="PART=N",
        help="how much land, mix or minimums counts (default: 1 each)")

    group = parser.add_argument_group("where it runs")
    add = group.add_mutually_exclusive_group().add_argument
    add("--scheduler", metavar="ADDRESS", help="a running Dask scheduler (default: a cluster on this machine)")
    add("--jobs", type=whole_number(1, MOST_JOBS), metavar="N",
        help="how many worlds this machine makes at once (default: one for each core)")
    group.add_argument("--program", metavar="FILE", help="hexstock (default: build/hexstock, or else from the PATH)")
    return parser


def parse_options(arguments: list[str]) -> Options:
    parser = make_parser()
    given = parser.parse_intermixed_args(arguments)
    goal = Goal(given.land, dict(given.biome), dict(given.weight))
    if round(wanted := sum(goal.biome_shares.values()), 9) > 1:
        parser.error(f"the shares of --biome add up to {100 * wanted:g}%. Keep them within 100%.")
    if len(given.configs) == 1 and not given.seeds:
        parser.error("one config and no seeds leave nothing to compare. Add such as --seeds 1-50.")
    return Options(given.configs, given.seeds, given.to, given.keep, given.maps, goal, given.scheduler,
                   given.jobs or len(os.sched_getaffinity(0)), given.program)
