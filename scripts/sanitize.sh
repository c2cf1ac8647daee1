#!/bin/bash
# Builds in build/address or build/thread, and runs tests under the sanitizers.
# usage: sanitize.sh address   every test, under AddressSanitizer and UndefinedBehaviorSanitizer
#        sanitize.sh thread    the whole program on several threads, under ThreadSanitizer
set -euo pipefail
cd "$(dirname "$0")/.."
export UBSAN_OPTIONS=print_stacktrace=1:abort_on_error=1 ASAN_OPTIONS=abort_on_error=1
export LSAN_OPTIONS=suppressions=$PWD/tests/support/leaks.txt:print_suppressions=0
export TSAN_OPTIONS=suppressions=$PWD/tests/support/races.txt:halt_on_error=1:abort_on_error=1

case ${1:-} in
  address) flags="-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS" targets=all tests=() ;;
  thread) flags="-fsanitize=thread" targets="hexstock end_to_end_tests" tests=(--tests-regex 'ThreadCount|Threads') ;;
  *) echo "usage: $0 address|thread" >&2; exit 2 ;;
esac

cmake -S . -B "build/$1" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Sanitize -DCMAKE_CXX_FLAGS="-Og $flags"
cmake --build "build/$1" --parallel "$(nproc)" --target $targets
ctest --test-dir "build/$1" --parallel "$(nproc)" --output-on-failure --timeout 600 --no-tests=error "${tests[@]}"
