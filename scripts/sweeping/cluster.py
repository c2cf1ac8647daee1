"""Runs errands on Dask, which gives a lost worker's tasks to the others."""
import copy
import logging
import warnings
from collections import Counter, deque
from concurrent.futures import CancelledError
from contextlib import ExitStack, suppress
from functools import cached_property
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from typing import Any, Callable, Iterator, Mapping

import cloudpickle
import dask.config
import distributed

from . import errands
from .console import SweepError, say
from .recipes import Candidate, Recipe

MOST_TRIES = 3
MOST_IN_FLIGHT = 1024
SECONDS_BETWEEN_HEAD_COUNTS = 2
SCHEDULER_IS_GONE = "the scheduler is gone. Once it is back, the same command goes on from here."


class Cluster(ExitStack):
    """Starts or connects only once there is work, and closes what it started."""

    def __init__(self, scheduler: str | None, jobs: int) -> None:
        super().__init__()
        self._scheduler = scheduler
        self._jobs = jobs
        self._parcels: dict[Recipe, Any] = {}

    def _start_locally(self) -> Any:
        self.enter_context(dask.config.set({"distributed.scheduler.http.routes": [],
                                            "distributed.worker.http.routes": []}))
        # Even without a dashboard each node opens an HTTP port, and LocalCluster opens the worker's to the network.
        private = {"host": "127.0.0.1", "port": 0, "dashboard": False, "dashboard_address": "127.0.0.1:0"}
        # Threads are enough, since each only waits for a Hexstock process.
        worker = {"nthreads": self._jobs, "memory_limit": 0,
                  "local_directory": self.enter_context(TemporaryDirectory(prefix="hexstock-sweep-"))}
        return self.enter_context(distributed.SpecCluster(
            scheduler={"cls": distributed.Scheduler, "options": private},
            workers={"local": {"cls": distributed.Worker, "options": private | worker}}))

    @cached_property
    def _client(self) -> Any:
        cloudpickle.register_pickle_by_value(errands)
        logging.disable(logging.ERROR)  # Dask logs a traceback for each mishap that is put in a line here.
        warnings.filterwarnings("ignore", "(Large object|Sending large graph) of size")
        cluster = self._scheduler or self._start_locally()
        try:
            return self.enter_context(distributed.Client(cluster))
        except (OSError, ValueError, TypeError) as error:
            raise SweepError(f"no Dask scheduler answers at {cluster} ({error}). "
                             "Give the address that `dask scheduler` printed.") from error

    def _submit(self, errand: Callable[..., Any], world: Candidate, arguments: tuple[int, ...]) -> Any:
        if self._client.status != "running":
            raise SweepError(SCHEDULER_IS_GONE)
        if world.recipe not in self._parcels:
            # A task, unlike scattered data, is kept by the scheduler and so outlives any worker.
            self._parcels[world.recipe] = self._client.submit(copy.copy, world.recipe.parcel, pure=False)
        return self._client.submit(errand, self._parcels[world.recipe], world.seed, *arguments, pure=False)

    def _next_in(self, finished: SimpleQueue[Any]) -> Any:
        had_workers = True
        while self._client.status == "running":
            with suppress(Empty):
                return finished.get(timeout=SECONDS_BETWEEN_HEAD_COUNTS)
            has_workers = bool(self._client.scheduler_info()["workers"])
            if had_workers and not has_workers:
                say("The scheduler has no workers. Waiting for one to join; Ctrl-C stops.")
            had_workers = has_workers
        raise SweepError(SCHEDULER_IS_GONE)

    def run(self, errand: Callable[..., Any],
            arguments: Mapping[Candidate, tuple[int, ...]]) -> Iterator[tuple[Candidate, Any, str]]:
        """Gives each world as it ends, with its result or else why it failed.

        A fault of the worker itself, such as a missing program, would fail every world and so raises OSError.
        """
        waiting = deque(arguments)
        running: dict[Any, Candidate] = {}
        tries = Counter[Candidate]()
        finished = SimpleQueue[Any]()
        while waiting or running:
            while waiting and len(running) < MOST_IN_FLIGHT:
                world = waiting.popleft()
                tries[world] += 1
                future = self._submit(errand, world, arguments[world])
                future.add_done_callback(finished.put)
                running[future] = world
            future = self._next_in(finished)
            world = running.pop(future)
            try:
                yield world, future.result(), ""
            except CancelledError:
                raise SweepError(SCHEDULER_IS_GONE) from None
            except distributed.KilledWorker:
                yield world, None, "several workers died while making it. Is memory short?"
            except (InterruptedError, ValueError) as error:
                if isinstance(error, InterruptedError) and tries[world] < MOST_TRIES:
                    waiting.append(world)
                else:
                    yield world, None, str(error)
