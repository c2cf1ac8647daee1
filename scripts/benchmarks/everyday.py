"""The parts that run by default: what a referee waits for, on a world of the usual size."""
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Iterator

from .timing import Cost, at_least, at_most, fastest, memory, ratio, run
from .worlds import Bench, World


def job(bench: Bench) -> Iterator[str]:
    """a whole build, against ogr2ogr copying its output"""
    world = bench.world()
    build, copy = fastest(bench.runs, world.build, world.copy)
    yield ratio(f"Build of {build.hexes:,} hexes / ogr2ogr", build, copy, at_most(1))
    yield memory("Peak memory", build)


def threads(bench: Bench) -> Iterator[str]:
    """a build on one thread, against two, and the serial share that follows by Amdahl's law"""
    world = bench.world()
    twin = world.beside("twin", world.config.read_text())

    def build_both() -> Cost:
        with ThreadPoolExecutor(2) as pool:
            builds = [pool.submit(each.build, "--threads", 1) for each in (world, twin)]
        return Cost(max(build.result().seconds for build in builds))

    one, two, both = fastest(bench.runs, lambda: world.build("--threads", 1), lambda: world.build("--threads", 2),
                             build_both)
    yield ratio("Build on 1 thread / on 2", one, two)
    yield ratio("  its stages alone", one.of_stages(), two.of_stages(), at_least(1.7))
    yield ratio("Serial part / build on 1 thread", Cost(2 * two.seconds - one.seconds), one, at_most(0.15))
    # Cores that share memory and a disk slow each other, and Amdahl's law takes that for serial work.
    yield ratio("  the same for two separate builds at once", Cost(both.seconds - one.seconds), one)


def shares(bench: Bench) -> Iterator[str]:
    """what the ways, the towns and the politics each add to the continent's build"""
    world = bench.continent()
    whole, no_ways, no_towns, no_politics = fastest(
        bench.runs, world.build, world.without("rivers", "roads").build, world.without("modules", "settlements").build,
        world.without("districts", "realms", "factions").build)
    yield ratio("Added by rivers and roads / build without", whole.less(no_ways), no_ways, at_most(1 / 3))
    yield ratio("Added by modules and settlements / build without", whole.less(no_towns), no_towns, at_most(1 / 5))
    yield ratio("Added by districts, realms and factions / build without", whole.less(no_politics), no_politics,
                at_most(1 / 3))


def export(world: World, form: str, name: str) -> Cost:
    with tempfile.TemporaryDirectory(dir=world.config.parent) as folder:
        return run(world.program, "export", world.config, "--output", world.output, "--format", form,
                   "--to", Path(folder) / name)


def atlas(bench: Bench) -> Iterator[str]:
    """the export of an atlas, against ogr2ogr copying the world"""
    world = bench.world()
    world.update()
    exported, copy = fastest(bench.runs, lambda: export(world, "atlas", "atlas"), world.copy)
    yield ratio("Atlas / ogr2ogr", exported, copy, at_most(5))


def book(bench: Bench) -> Iterator[str]:
    """the export of a book, once, against ogr2ogr copying the world"""
    world = bench.world()
    world.update()
    [copy] = fastest(bench.runs, world.copy)
    yield ratio("Book / ogr2ogr", export(world, "pdf", "book.pdf"), copy, at_most(10))


def open_field(bench: Bench, rows: int) -> World:
    """43,200 hexes, and a table whose rows may all go in every slot. Each has a minimum, and half a maximum."""
    lines = [f"entry-{n},Lair,{1 + n % 9},1,{'' if n % 2 else 2 + n % 40}\n" for n in range(rows)]
    (bench.folder / f"rows-{rows}.csv").write_text("id,category,weight,min,max\n" + "".join(lines))
    config = bench.folder / f"rows-{rows}.yaml"
    config.write_text("grid: {columns: 240, rows: 180, hex_size: 6 mi}\n"
                      "slots: {landmark: {Lair: 60%}, hidden: {Lair: 12%}}\n"
                      f"hexfill: {{table: rows-{rows}.csv}}\n")
    return World(bench.program, config)


def hexfill(bench: Bench) -> Iterator[str]:
    """hexfill with 5,000 rows that are all eligible everywhere, against 500"""
    many, few = open_field(bench, 5000), open_field(bench, 500)
    slow, quick = fastest(bench.runs, lambda: many.compute().of_stages("hexfill"),
                          lambda: few.compute().of_stages("hexfill"))
    yield ratio("Hexfill with 5,000 rows / with 500", slow, quick)
