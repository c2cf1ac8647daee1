#!/bin/bash
# Installs what is missing and builds build/hexstock. Arguments go to CMake. A new build leaves out the tests.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/packages.sh build
[[ -e build/CMakeCache.txt ]] || set -- -DHEXSTOCK_TESTS=OFF "$@"
# A build folder that is already there keeps its generator.
CMAKE_GENERATOR=Ninja cmake -S . -B build --log-level=WARNING "$@"
cmake --build build --parallel "$(nproc)"
