"""The folder of results, and the journal in it that lets a sweep resume."""
import fcntl
import json
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO, Iterator

from .console import SweepError
from .recipes import Candidate, Recipe
from .scoring import Measures

JOURNAL = "journal.jsonl"


class Folder:
    def __init__(self, path: Path, journal: BinaryIO) -> None:
        self.path = path
        self.table = path / "scores.csv"
        self.contact_sheet = path / "contact-sheet.png"
        self._journal = journal
        self._measures: dict[tuple[str, int], Measures] = {}
        self._configs: set[str] = set()
        self._read_journal()

    def _read_journal(self) -> None:
        self._journal.seek(0)
        line = b"\n"
        for line in self._journal:
            # A line that was cut short costs only its own world, which is scored again.
            with suppress(ValueError, KeyError, TypeError):
                entry = json.loads(line)
                self._measures[entry["recipe"], entry["seed"]] = Measures(**entry["measures"])
                self._configs.add(entry["config"])
        if not line.endswith(b"\n"):
            self._journal.write(b"\n")

    def has_changed(self, recipe: Recipe) -> bool:
        """Whether this config was swept before, but never as it is now."""
        is_known = any(digest == recipe.digest for digest, _ in self._measures)
        return str(recipe.config.resolve()) in self._configs and not is_known

    def measures_of(self, world: Candidate) -> Measures | None:
        return self._measures.get((world.recipe.digest, world.seed))

    def record(self, world: Candidate, measures: Measures) -> None:
        self._measures[world.recipe.digest, world.seed] = measures
        entry = {"config": str(world.recipe.config.resolve()), "recipe": world.recipe.digest, "seed": world.seed,
                 "measures": asdict(measures)}
        self._journal.write(json.dumps(entry).encode() + b"\n")
        self._journal.flush()

    def map_of(self, world: Candidate) -> Path:
        return self.path / "maps" / f"{world.stem}.png"

    def geopackage_of(self, world: Candidate) -> Path:
        return self.path / "worlds" / f"{world.stem}.gpkg"


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Gives a place to write `path`, which then appears whole or not at all.

    Files made beside the draft come along, unless their names are taken.
    """
    path.parent.mkdir(exist_ok=True)
    with TemporaryDirectory(prefix=".draft-", dir=path.parent) as drafts:
        draft = Path(drafts, path.name)
        yield draft
        for side_file in set(draft.parent.iterdir()) - {draft}:
            if not (path.parent / side_file.name).exists():
                side_file.rename(path.parent / side_file.name)
        draft.replace(path)


@contextmanager
def open_folder(path: Path) -> Iterator[Folder]:
    if path.exists() and not (path / JOURNAL).exists() and (not path.is_dir() or any(path.iterdir())):
        raise SweepError(f"{path} exists and is no sweep's folder. Give --to a new or empty one.")
    path.mkdir(parents=True, exist_ok=True)
    with (path / JOURNAL).open("a+b") as journal:
        try:
            fcntl.flock(journal, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise SweepError(f"another sweep is using {path}. Wait for it, or give --to another folder.") from None
        yield Folder(path, journal)
