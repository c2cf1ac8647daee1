"""Reads each config and its files once, so that every world of a sweep is made from the same ones."""
import hashlib
import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from .console import SweepError
from .errands import Parcel, call, digest_of_file, summarise
from .scoring import measure

LARGEST_CARRIED_BYTES = 32_000_000
BUILT_PROGRAM = str(Path(__file__).resolve().parents[2] / "build" / "hexstock")


@dataclass(frozen=True, eq=False)
class Recipe:
    config: Path
    parcel: Parcel
    digest: str  # of the program, the config and every file that it reads
    own_seed: int
    biomes: list[str]


@dataclass(frozen=True)
class Candidate:
    recipe: Recipe
    seed: int

    def __str__(self) -> str:
        return f"{self.recipe.config}, seed {self.seed}"

    @property
    def stem(self) -> str:
        """A file name that changes whenever the world would."""
        config = Path(self.recipe.parcel["home"], self.recipe.parcel["config"])
        name = re.sub(r"\W+", "-", config.parent.name if config.stem == "world" else config.stem)[:40].strip("-")
        return f"{name or 'world'}-{self.seed}-{self.recipe.digest[:8]}"


def choose_program(given: str | None) -> str:
    program = shutil.which(given) if given else shutil.which(BUILT_PROGRAM) or shutil.which("hexstock")
    if program is None:
        raise SweepError(f"there is no program {given or BUILT_PROGRAM}. Build it with scripts/build.sh, "
                         "or name it with --program.")
    return os.path.abspath(program)


def find_configs(given: list[Path]) -> list[Path]:
    """Takes a folder for its world.yaml, and drops repeats."""
    configs: dict[Path, Path] = {}
    for path in given:
        config = path / "world.yaml" if path.is_dir() else path
        if not config.is_file():
            raise SweepError(f"{config}: there is no such config. Make one with hexstock init.")
        configs.setdefault(config.parent.resolve() / config.name, config)
    return list(configs.values())


def pack(program: str, config: Path, inputs: list[str]) -> Parcel:
    home = config.parent.resolve()
    parcel = Parcel(program=program, version=call([program, "--version"]).strip(), home=str(home),
                    config=config.name, folders=[], carried={}, left_in_place={})
    for name in inputs:
        path, is_relative = home / name, not os.path.isabs(name)
        if path.is_dir() and is_relative:
            parcel["folders"].append(name)
        elif path.is_file() and is_relative and path.stat().st_size <= LARGEST_CARRIED_BYTES:
            parcel["carried"][name] = path.read_bytes()
        elif path.is_file():
            parcel["left_in_place"][name] = digest_of_file(path)
        elif "\N{REPLACEMENT CHARACTER}" in name and not path.exists():
            raise SweepError(f"the name of {path} is not UTF-8, so it cannot be sent to a worker. Rename it.")
    return parcel


def digest_of(parcel: Parcel) -> str:
    files = {name: hashlib.sha256(content).hexdigest() for name, content in parcel["carried"].items()}
    parts = (digest_of_file(Path(parcel["program"])), sorted((files | parcel["left_in_place"]).items()))
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def read_recipe(program: str, config: Path) -> Recipe:
    """Tries the config here first, so that a fault in it is reported once and not for every seed."""
    try:
        summary = summarise(program, config)
        parcel = pack(program, config, summary["inputs"])
    except ValueError as error:
        raise SweepError(f"{config} makes no world:\n{error}") from error
    return Recipe(config, parcel, digest_of(parcel), summary["seed"], list(measure(summary).biomes))
