"""A real scheduler and workers, each a process of its own on loopback."""
import json
import shutil
import signal
from pathlib import Path

import psutil
from desk import PATIENCE_SECONDS, Desk, hexstock, stop

LOOPBACK = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]


class Cluster(Desk):
    def start_scheduler(self):
        card = self.root / "scheduler.json"
        scheduler = self.start("/usr/bin/python3", "-m", "distributed.cli.dask_scheduler", *LOOPBACK, "--port=0",
                               f"--scheduler-file={card}")
        self.wait_until(lambda: card.exists() and card.read_text().rstrip().endswith("\n}"))
        return scheduler, json.loads(card.read_text())["address"]

    def start_worker(self, address):
        return self.start("/usr/bin/python3", "-m", "distributed.cli.dask_worker", address, *LOOPBACK,
                          "--nthreads=1", "--no-nanny", cwd="/")

    def test_a_sweep_outlives_a_killed_worker_and_needs_no_shared_files(self):
        land = {}
        for seed in range(1, 7):
            summary = json.loads(hexstock("run", "vale", f"--seed={seed}", "--dry-run", "--json"))
            land[seed] = summary["stages"][1]["figures"]["land_hexes"]
        wait_for_holder = self.hold_up(seed=3)
        _, address = self.start_scheduler()
        workers = {worker.pid: worker for worker in (self.start_worker(address), self.start_worker(address))}
        sweep = self.start_sweep("vale", "--seeds=1-6", "--keep=1", "--maps=2", f"--scheduler={address}")

        holder = wait_for_holder()
        shutil.rmtree("vale")
        shutil.rmtree("tables")
        stop(workers[holder])

        _, messages = sweep.communicate(timeout=PATIENCE_SECONDS)
        self.assertEqual(sweep.returncode, 0, messages)
        self.assertEqual(self.take_scored_seeds().count(3), 2)
        rows = self.table()
        self.assertEqual({int(row["seed"]): int(row["land_hexes"]) for row in rows}, land)
        self.assertTrue(Path("sweep", rows[0]["world"]).is_file())
        self.assertTrue(Path("sweep", rows[1]["map"]).is_file())

    def test_a_sweep_says_that_it_waits_for_workers_and_ends_when_the_scheduler_dies(self):
        scheduler, address = self.start_scheduler()
        sweep = self.start_sweep("vale", "--seeds=1-2", f"--scheduler={address}")
        self.assertIn("Scoring 2 worlds", sweep.stderr.readline())
        self.assertIn("no workers", sweep.stderr.readline())
        stop(scheduler)
        _, messages = sweep.communicate(timeout=PATIENCE_SECONDS)
        self.assertEqual(sweep.returncode, 1)
        self.assertRegex(messages, r"\Aerror: the scheduler is gone.*\n\Z")

    def test_a_local_cluster_stays_on_loopback_and_ctrl_c_keeps_its_scores(self):
        wait_for_holder = self.hold_up(seed=3)
        arguments = ["vale", "--seeds=1-3", "--keep=0", "--maps=0", "--jobs=2"]
        sweep = self.start_sweep(*arguments)
        wait_for_holder()
        self.wait_until(lambda: Path("sweep/journal.jsonl").read_text().count("\n") == 2)
        process = psutil.Process(sweep.pid)
        self.assertEqual({socket.laddr.ip for socket in process.connections()}, {"127.0.0.1"})

        for member in [process, *process.children()]:
            member.send_signal(signal.SIGINT)
        _, messages = sweep.communicate(timeout=PATIENCE_SECONDS)
        self.assertEqual(sweep.returncode, 130)
        self.assertNotIn("Traceback", messages)

        self.take_scored_seeds()
        self.assertEqual(self.start_sweep(*arguments).wait(PATIENCE_SECONDS), 0)
        self.assertEqual(self.take_scored_seeds(), [3])
        self.assertEqual(len(self.table()), 3)
