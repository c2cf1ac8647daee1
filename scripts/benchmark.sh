#!/bin/bash
# Measures the figures of docs/performance.md. See --help for the parts.
# usage: benchmark.sh [DATA_FOLDER] [--parts NAME...] [--runs N] [--program FILE]
set -euo pipefail
scripts=$(dirname "$(realpath "$0")")

"$scripts/packages.sh" benchmark >&2
PYTHONPATH=$scripts exec /usr/bin/python3 -m benchmarks "$@"
