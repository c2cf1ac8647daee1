"""What the tests in Python share."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("HEXSTOCK_BUILD", SOURCE / "build"))
HEXSTOCK = BUILD / "hexstock"


class InTempFolder(unittest.TestCase):
    def setUp(self):
        temporary = tempfile.TemporaryDirectory()
        self.addCleanup(temporary.cleanup)
        self.folder = Path(temporary.name)

    def attempt(self, *command):
        return subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8", timeout=120)

    def call(self, *command):
        """The standard output of a command that must succeed."""
        done = self.attempt(*command)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def describe(self, topic):
        return self.call(HEXSTOCK, "describe", topic)
