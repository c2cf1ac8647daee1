"""A scratch folder with a small world, and a stand-in for the program that a test can watch and hold up."""
import csv
import os
import signal
import subprocess
import time
import unittest
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from program import HEXSTOCK, SOURCE

PROGRAM = str(HEXSTOCK)
SWEEP = SOURCE / "scripts" / "sweep.py"
PATIENCE_SECONDS = 120

CONFIG = """seed: 1
grid: {radius: 6, hex_size: 3 mi}
terrain: {method: transitions}
biomes: {legend: ../tables/legend.csv}
slots: {landmark: {Lair: 5%}}
hexfill: {table: hexfill.csv}
"""

# Logs each scoring run. The first to score seed N runs the script "on-N", and "always-N" is run by all.
STAND_IN = """#!/bin/bash
if [[ $* == *--dry-run* && $* =~ --seed=([0-9]+) ]]; then
  seed=${{BASH_REMATCH[1]}}
  echo "$seed" >>"{root}/scored"
  mv "{root}/on-$seed" "{root}/used-$seed" 2>/dev/null && source "{root}/used-$seed"
  [[ -f "{root}/always-$seed" ]] && source "{root}/always-$seed"
fi
exec "{program}" "$@"
"""


def hexstock(*arguments):
    return subprocess.run([PROGRAM, *arguments], check=True, capture_output=True, text=True).stdout


def stop(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.communicate()


class Desk(unittest.TestCase):
    def setUp(self):
        scratch = TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        self.root = Path(scratch.name)
        os.chdir(self.root)
        self.write("vale/world.yaml", CONFIG)
        self.write("vale/hexfill.csv", "id,category,min\nden,Lair,1\nroost,Lair,6\n")
        self.write("tables/legend.csv", (SWEEP.parents[1] / "data" / "legend.csv").read_text())
        self.write("stand-in", STAND_IN.format(root=self.root, program=PROGRAM)).chmod(0o755)

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    def start(self, *command, **options):
        """Starts a process in a group of its own, with no way to import the sweep's code."""
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
        process = subprocess.Popen(command, env=environment | {"TMPDIR": str(self.root)}, text=True,
                                   start_new_session=True, **options)
        self.addCleanup(stop, process)
        return process

    def start_sweep(self, *arguments):
        return self.start("/usr/bin/python3", "-B", SWEEP, "--program=./stand-in", *arguments, stderr=subprocess.PIPE)

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            self.assertLess(time.monotonic(), deadline, "waited in vain")
            time.sleep(0.05)

    def hold_up(self, seed):
        """Makes the first run of that seed hang. Gives a function that waits for it, and gives its parent's id."""
        held = self.root / "held"
        self.write(f"on-{seed}", f'echo $PPID >"{held}.new"; mv "{held}.new" "{held}"; exec sleep {PATIENCE_SECONDS}')

        def wait():
            self.wait_until(held.exists)
            return int(held.read_text())
        return wait

    def take_scored_seeds(self):
        log = self.root / "scored"
        seeds = sorted(map(int, log.read_text().split())) if log.exists() else []
        log.unlink(missing_ok=True)
        return seeds

    def table(self):
        with open("sweep/scores.csv", encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))
