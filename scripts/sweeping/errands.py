"""What a worker does.

Workers have no copy of this script, so Dask sends them these functions whole. They must use only the
standard library, and take and give only its types.
"""
import hashlib
import json
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Iterator, TypedDict


class Parcel(TypedDict):
    """All that makes a world, but for its seed. Paths start at the config's folder."""
    program: str
    version: str
    home: str  # the config's folder on the machine that started the sweep
    config: str
    folders: list[str]
    carried: dict[str, bytes]
    left_in_place: dict[str, str]  # the digest of each file


def digest_of_file(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()


def call(command: list[str], folder: Path | None = None) -> str:
    """Gives what Hexstock printed. Raises ValueError when it refused, and InterruptedError when it was stopped."""
    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True,
                          encoding="utf-8", errors="replace")
    complaint = done.stderr.strip().removeprefix("error: ")
    if done.returncode < 0 or complaint.startswith("interrupted."):
        raise InterruptedError(f"hexstock was stopped or killed on {socket.gethostname()}. Is memory short?")
    if done.returncode != 0:
        raise ValueError(complaint or f"{command[0]} ended with status {done.returncode}.")
    return done.stdout


def find_program(parcel: Parcel) -> str:
    program = shutil.which(parcel["program"]) or shutil.which("hexstock")
    if program is None:
        raise OSError(f"{socket.gethostname()} has no hexstock. Put it on the PATH there, or at {parcel['program']}.")
    if (version := call([program, "--version"]).strip()) != parcel["version"]:
        raise OSError(f"{socket.gethostname()} has {version}, and the sweep has {parcel['version']}. "
                      "Install the same everywhere.")
    return program


@contextmanager
def unpacked(parcel: Parcel) -> Iterator[Path]:
    """Lays out the parcel's files for a while, and gives the folder of the config."""
    names = [*parcel["folders"], *parcel["carried"], *parcel["left_in_place"]]
    with TemporaryDirectory(prefix="hexstock-sweep-") as scratch:
        # The config lies deep enough that "../tables" stays inside the scratch folder.
        desk = Path(scratch, "config", *["config"] * max(Path(name).parts.count("..") for name in names))

        def place_for(name: str) -> Path:
            (desk / name).parent.mkdir(parents=True, exist_ok=True)
            return desk / name

        desk.mkdir(parents=True)
        for name in parcel["folders"]:
            (desk / name).mkdir(parents=True, exist_ok=True)
        for name, content in parcel["carried"].items():
            place_for(name).write_bytes(content)
        for name, digest in parcel["left_in_place"].items():
            original = Path(parcel["home"], name)
            if not original.is_file() or digest_of_file(original) != digest:
                raise OSError(f"{original} is missing on {socket.gethostname()}, or is not as it was when the sweep "
                              "began. Large files and those named by an absolute path are not sent to workers. "
                              "Put the same file at that path on each.")
            if not (desk / name).exists():
                place_for(name).symlink_to(original)
        yield desk


def summarise(program: str, config: Path, *flags: str) -> dict[str, Any]:
    """Makes a world in memory alone. The config's own output, and any edits in it, play no part."""
    with TemporaryDirectory(prefix="hexstock-sweep-") as empty:
        command = [program, "run", f"./{config.name}", "--dry-run", "--json", "--quiet", f"--output={empty}/none.gpkg"]
        summary: dict[str, Any] = json.loads(call([*command, *flags], config.parent))
    return summary


def try_seed(parcel: Parcel, seed: int) -> dict[str, Any]:
    with unpacked(parcel) as desk:
        return summarise(find_program(parcel), desk / parcel["config"], f"--seed={seed}", "--threads=1")


def write_world(parcel: Parcel, seed: int, output: Path) -> dict[str, Any]:
    with unpacked(parcel) as desk:
        command = [find_program(parcel), "run", f"./{parcel['config']}", "--json", "--quiet"]
        summary: dict[str, Any] = json.loads(call([*command, f"--seed={seed}", f"--output={output.absolute()}"], desk))
    return summary


def draw_map(parcel: Parcel, seed: int, hex_pixels: int) -> bytes:
    with unpacked(parcel) as desk, TemporaryDirectory(prefix="hexstock-sweep-") as scratch:
        program, picture = find_program(parcel), Path(scratch, "map.png")
        world = [f"./{parcel['config']}", f"--output={scratch}/world.gpkg"]
        call([program, "run", *world, f"--seed={seed}", "--threads=1", "--quiet"], desk)
        call([program, "export", *world, "--format=png", f"--to={picture}", f"--hex-pixels={hex_pixels}",
              f"--title=Seed {seed}"], desk)
        return picture.read_bytes()
