"""Whole sweeps on a local cluster, inside the test's process to spare Dask's start."""
import io
import json
import sqlite3
from contextlib import closing, redirect_stderr, redirect_stdout
from pathlib import Path

from desk import CONFIG, Desk, hexstock
from PIL import Image
from sweeping.console import SweepError
from sweeping.contact_sheet import TILE_WIDTH
from sweeping.folder import open_folder
from sweeping.options import parse_options
from sweeping.steps import sweep


def query(world, statement):
    with closing(sqlite3.connect(world)) as database:
        return database.execute(statement).fetchall()


class Local(Desk):
    def sweep(self, *arguments):
        with redirect_stdout(io.StringIO()) as said, redirect_stderr(said):
            sweep(parse_options(["--program=./stand-in", "--jobs=2", "--keep=0", "--maps=0", *arguments]))
        return said.getvalue()

    def test_the_best_are_written_and_drawn_and_agree_with_their_scores(self):
        self.sweep("vale", "--seeds=1-4", "--keep=1", "--maps=2")
        rows = self.table()
        scores = [float(row["score"]) for row in rows]
        self.assertEqual(scores, sorted(scores, reverse=True))
        self.assertEqual([(bool(row["world"]), bool(row["map"])) for row in rows],
                         [(True, True), (False, True), (False, False), (False, False)])
        self.assertEqual(sorted(path.name for path in Path("vale").iterdir()), ["hexfill.csv", "world.yaml"])
        with Image.open("sweep/contact-sheet.png") as sheet:
            self.assertEqual(sheet.width // TILE_WIDTH, 2)

        best, world = rows[0], f"sweep/{rows[0]['world']}"
        land = dict(query(world, "SELECT biome, count(*) FROM hexes WHERE water IS NULL GROUP BY biome"))
        self.assertEqual(int(best["land_hexes"]), sum(land.values()))
        for biome, hexes in land.items():
            self.assertAlmostEqual(float(best[f"share_of_{biome}"]), hexes / sum(land.values()), places=3)
        self.assertEqual(query(world, "SELECT count(*) FROM entries WHERE placed < min_required"),
                         [(int(best["unmet_minimums"]),)])
        rerun = json.loads(hexstock("run", "vale", f"--seed={best['seed']}", f"--output={world}", "--json"))
        self.assertEqual({stage["status"] for stage in rerun["stages"]}, {"current"})

    def test_only_new_seeds_changed_tables_and_torn_lines_are_scored_again(self):
        self.sweep("vale", "--seeds=1-2")
        self.take_scored_seeds()
        self.sweep("vale", "--seeds=1-2", "--land=10%", "--biome=Forest=50%")
        self.assertEqual(self.take_scored_seeds(), [])

        journal = Path("sweep/journal.jsonl")
        torn = json.loads(journal.read_text().splitlines()[-1])["seed"]
        journal.write_bytes(journal.read_bytes()[:-9])
        self.sweep("vale", "--seeds=1-3")
        self.sweep("vale", "--seeds=1-3")
        self.assertEqual(self.take_scored_seeds(), [torn, 3])

        self.write("vale/hexfill.csv", "id,category,min\nden,Lair,500\n")
        self.assertIn("has changed", self.sweep("vale", "--seeds=1-2"))
        self.assertEqual(self.take_scored_seeds(), [1, 2])
        self.assertEqual([row["unmet_minimums"] for row in self.table()], ["1", "1"])

    def test_a_written_world_is_never_written_again(self):
        self.sweep("vale", "--seeds=1", "--keep=1")
        world = Path("sweep", self.table()[0]["world"])
        query(world, "CREATE TABLE my_notes (note)")
        edited = world.read_bytes()
        self.assertIn("as it is", self.sweep("vale", "--seeds=1", "--keep=1"))
        self.write("vale/world.yaml", CONFIG.replace("5%", "9%"))
        self.sweep("vale", "--seeds=1", "--keep=1")
        self.assertEqual(world.read_bytes(), edited)
        self.assertEqual(len(list(world.parent.glob("*.gpkg"))), 2)

    def test_configs_keep_their_own_seeds_and_their_names_stay_text(self):
        self.write("=1+1/world.yaml", "seed: 7\ngrid: {radius: 2, hex_size: 3 mi}\n")
        self.sweep("vale", "=1+1", "vale/world.yaml")
        self.assertEqual([(row["config"], row["seed"]) for row in self.table()],
                         [("vale/world.yaml", "1"), ("'=1+1/world.yaml", "7")])

    def test_a_killed_run_is_tried_again_and_a_failed_one_is_listed(self):
        self.write("on-1", "kill -KILL $$")
        self.write("always-2", "echo 'error: no room' >&2; exit 1")
        self.write("always-3", "kill -KILL $$")
        with self.assertRaisesRegex(SweepError, "(?s)2 worlds failed.*seed 2:.no room"):
            self.sweep("vale", "--seeds=1-3")
        self.assertEqual(self.take_scored_seeds(), [1, 1, 2, 3, 3, 3])
        self.assertEqual([(row["rank"], row["error"][:12]) for row in self.table()],
                         [("1", ""), ("", "no room"), ("", "hexstock was")])

    def test_faults_are_named_before_any_seed_is_tried(self):
        self.write("typo/world.yaml", "gird: {}\n")
        with open_folder(Path("busy")):
            for message, *arguments in [("no such config", "nowhere"),
                                        ("world.yaml:1.*gird", "typo"),
                                        ('Did you mean "forest"', "vale", "--biome=forrest=20%"),
                                        ("no program", "vale", "--program=./absent"),
                                        ("no sweep's folder", "vale", "--to=tables"),
                                        ("another sweep", "vale", "--to=busy")]:
                with self.subTest(message), self.assertRaisesRegex(SweepError, message):
                    self.sweep(*arguments, "--seeds=1-9")
        self.assertEqual(self.take_scored_seeds(), [])
        self.assertFalse(Path("sweep").exists())
