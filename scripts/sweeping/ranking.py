"""Puts the worlds in order, and writes the table of them."""
import csv
from dataclasses import dataclass
from pathlib import Path
from typing import Mapping

from .folder import Folder, drafting
from .recipes import Candidate
from .scoring import Goal, Measures

COLUMNS = ["rank", "config", "seed", "score", "land_share", "biome_mix", "unmet_minimums", "hexes", "land_hexes",
           "world", "map"]


@dataclass(frozen=True)
class Ranked:
    rank: int
    world: Candidate
    measures: Measures
    score: float
    mix: float

    @property
    def verdict(self) -> str:
        return (f"score {self.score:.1f}: land {self.measures.land_share:.1%}, mix {self.mix:.1%}, "
                f"{self.measures.unmet_minimums} unmet")


def rank(measured: Mapping[Candidate, Measures], goal: Goal) -> list[Ranked]:
    """Worlds that tie stay in the order given."""
    best_first = sorted(measured.items(), key=lambda pair: -round(goal.score(pair[1]), 9))
    return [Ranked(place, world, measures, goal.score(measures), goal.mix(measures))
            for place, (world, measures) in enumerate(best_first, 1)]


def as_text(cell: object) -> object:
    """Keeps a spreadsheet from taking text for a formula."""
    is_risky = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_risky else cell


def row_of(entry: Ranked, folder: Folder) -> dict[str, object]:
    def if_there(path: Path) -> str:
        return str(path.relative_to(folder.path)) if path.exists() else ""

    world, measures = entry.world, entry.measures
    return {"rank": entry.rank, "config": str(world.recipe.config), "seed": world.seed, "score": round(entry.score, 2),
            "land_share": round(measures.land_share, 4), "biome_mix": round(entry.mix, 4),
            "unmet_minimums": measures.unmet_minimums, "hexes": measures.hexes, "land_hexes": measures.land_hexes,
            "world": if_there(folder.geopackage_of(world)), "map": if_there(folder.map_of(world)),
            "warnings": " | ".join(measures.warnings),
            **{f"share_of_{name}": round(share, 4) for name, share in measures.biome_shares.items()}}


def write_table(ranking: list[Ranked], failures: Mapping[Candidate, str], folder: Folder) -> None:
    biomes = sorted({f"share_of_{name}" for entry in ranking for name in entry.measures.biomes})
    rows = {entry.world: row_of(entry, folder) for entry in ranking}
    for world, error in failures.items():
        rows.setdefault(world, {"config": str(world.recipe.config), "seed": world.seed})["error"] = error
    # Excel needs the byte order mark to read UTF-8. Quotes keep a name whole where ";" parts cells too.
    with drafting(folder.table) as draft, draft.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        writer = csv.DictWriter(file, [*COLUMNS, *biomes, "warnings", "error"], quoting=csv.QUOTE_NONNUMERIC)
        writer.writeheader()
        writer.writerows({column: as_text(cell) for column, cell in row.items()} for row in rows.values())
