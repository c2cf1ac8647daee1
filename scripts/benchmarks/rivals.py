"""The parts that time other tools at the same work. Neither side's start-up is counted."""
import json
import os
from typing import Iterator

from .timing import Cost, at_least, fastest, ratio, run
from .worlds import HERE, Bench, with_biomes

Grammar = dict[str, list[str]]
TRACERY = "tracery-grammar@2.8.4"


def majority_against(bench: Bench, python: str, rival: str, rule: str) -> list[Cost]:
    grid, raster = bench.grid_and_raster()
    grid.build()
    world = with_biomes(grid, raster, rule)

    def theirs() -> Cost:
        return Cost(float(run(python, HERE / "majority.py", rival, grid.output, raster).printed))

    return fastest(bench.runs, theirs, lambda: world.compute().of_stages("biomes"))


def qgis(bench: Bench) -> Iterator[str]:
    """the majority of 52 million pixels, against QGIS's zonal statistics (needs python3-qgis)"""
    theirs, ours = majority_against(bench, "/usr/bin/python3", "qgis", "centres")
    yield ratio("QGIS / majority by centres", theirs, ours, at_least(20))


def exactextract(bench: Bench) -> Iterator[str]:
    """the same by area, against exactextract (set EXACTEXTRACT_PYTHON to a Python that has it and GDAL)"""
    theirs, ours = majority_against(bench, os.environ.get("EXACTEXTRACT_PYTHON", "python3"), "exactextract", "area")
    yield ratio("exactextract / majority by area", theirs, ours, at_least(10))


def grammar_of(lines: int) -> Grammar:
    """Two sentences that take nine rolls, six of them on tables of this many lines."""
    words = {table: [f"{table} {n}" for n in range(lines)] for table in ("mood", "folk", "place", "prize")}
    return words | {
        "origin": ["#scene# #hook#", "#hook# #scene#"],
        "scene": [f"#mood.a.capitalize# #place# is {verb} by #folk.s#." for verb in ("held", "shunned", "watched")],
        "hook": [f"The #mood# #folk# {verb} #prize.a#." for verb in ("seeks", "hides", "has lost", "will sell")],
    }


def expansion_costs(bench: Bench, grammar: Grammar) -> list[Cost]:
    file = bench.folder / "grammar.json"
    file.write_text(json.dumps(grammar))

    def cost_of(*command: object) -> Cost:
        return run(*command, folder=bench.folder, keep_output=False)

    def theirs(texts: int) -> Cost:
        return cost_of("node", "--eval", (HERE / "tracery.js").read_text(), file, texts)

    def ours(texts: int) -> Cost:
        return cost_of(bench.program, "roll", file, "--table", "origin", "--seed", 1, "-n", texts)

    # Taking a short run from a long one leaves out the start, and the time that Node needs to warm up.
    few, many = 10_000, 110_000
    costs = fastest(bench.runs, lambda: theirs(many), lambda: theirs(few), lambda: ours(many), lambda: ours(few))
    return [costs[0].less(costs[1]), costs[2].less(costs[3])]


def tracery(bench: Bench) -> Iterator[str]:
    """100,000 texts, against Tracery on the same grammar (needs Node, and fetches Tracery with npm)"""
    run("npm", "install", "--prefix", bench.folder, "--ignore-scripts", "--no-audit", TRACERY)
    for lines in (20, 5000):
        theirs, ours = expansion_costs(bench, grammar_of(lines))
        yield ratio(f"Tracery / roll, with tables of {lines:,} lines", theirs, ours, at_least(30))
