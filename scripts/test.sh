#!/bin/bash
# Installs what is missing, builds with warnings as errors, and runs the tests and the linters.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/packages.sh build test sweep
scripts/build.sh -DHEXSTOCK_TESTS=ON -DHEXSTOCK_WERROR=ON
ctest --test-dir build --parallel "$(nproc)" --output-on-failure --timeout 300 --no-tests=error

# Each version of the Clang tools has its own opinions, and not every distribution has ours.
if [[ -n ${CI:-} ]] || apt-cache show clang-tidy-22 >/dev/null 2>&1; then
  scripts/lint.sh
else
  echo "The tests passed. The linters were skipped, since clang-tidy-22 is not available here."
fi
