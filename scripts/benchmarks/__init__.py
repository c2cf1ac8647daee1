"""Times Hexstock against yardsticks on the same machine. Start it with scripts/benchmark.sh."""
