#!/bin/bash
# Installs what is missing and builds build/hexstock. Arguments go to CMake, and the default leaves out the tests.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/packages.sh build
(($# > 0)) || set -- -DHEXSTOCK_TESTS=OFF
# A build folder that is already there keeps its generator.
CMAKE_GENERATOR=Ninja cmake -S . -B build --log-level=WARNING "$@"
cmake --build build --parallel "$(nproc)"
