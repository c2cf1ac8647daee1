"""Scores a world from the summary that `hexstock run --json` prints."""
import unicodedata
from dataclasses import dataclass, field
from typing import Any, Mapping

LAND_OF_BIOME = "land_hexes_of_"
DEFAULT_WEIGHTS = {"land": 1.0, "mix": 1.0, "minimums": 1.0}


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip().casefold())


@dataclass(frozen=True)
class Measures:
    hexes: int
    land_hexes: int
    biomes: dict[str, int]  # land hexes by name
    unmet_minimums: int
    warnings: list[str]

    @property
    def land_share(self) -> float:
        return self.land_hexes / max(self.hexes, 1)

    @property
    def biome_shares(self) -> dict[str, float]:
        land = max(sum(self.biomes.values()), 1)
        return {name: hexes / land for name, hexes in self.biomes.items()}


def measure(summary: Mapping[str, Any]) -> Measures:
    figures = {name: int(value) for stage in summary["stages"] for name, value in stage["figures"].items()}
    biomes = {name.removeprefix(LAND_OF_BIOME): hexes
              for name, hexes in figures.items() if name.startswith(LAND_OF_BIOME)}
    # A legend can flood what the terrain left dry, so the biomes have the last word.
    land_hexes = sum(biomes.values()) if biomes else figures.get("land_hexes", summary["hexes"])
    return Measures(summary["hexes"], land_hexes, biomes, figures.get("unmet_minimums", 0), summary["warnings"])


@dataclass(frozen=True)
class Goal:
    land_share: float = 1.0
    biome_shares: dict[str, float] = field(default_factory=dict)  # by folded name
    weights: dict[str, float] = field(default_factory=dict)  # those that differ from the defaults

    def mix(self, world: Measures) -> float:
        """From 0 to 1: how near the biomes lie to the wanted shares or, when none is wanted, how varied they are."""
        if not any(world.biomes.values()):
            return 0.0
        if not self.biome_shares:
            return 1 - sum(share ** 2 for share in world.biome_shares.values())
        misses = [sum(share for name, share in world.biome_shares.items() if folded(name) == biome) - wanted
                  for biome, wanted in self.biome_shares.items()]
        miss_of_other_biomes = abs(sum(misses))
        return 1 - (sum(abs(miss) for miss in misses) + miss_of_other_biomes) / 2

    def score(self, world: Measures) -> float:
        lost = {"land": 100 * abs(world.land_share - self.land_share),
                "mix": 100 * (1 - self.mix(world)),
                "minimums": world.unmet_minimums}
        return 100 - sum(weight * lost[part] for part, weight in (DEFAULT_WEIGHTS | self.weights).items())
