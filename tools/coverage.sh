#!/usr/bin/env bash
# Usage: tools/coverage.sh [GCOVR ARGUMENTS]     for example: tools/coverage.sh --html-details x.html
# Builds in build-coverage/ with GCC, runs the tests, and prints the line coverage of src and
# protocol. It fails under 90%.
set -euo pipefail
cd "$(dirname "$0")/.."
. tools/requirements.sh

need_build_tools
need_catch2
need g++:g++ gcovr:gcovr

# The tests tagged [slow] would take many minutes in this build, so the figure does without them.
cmake --preset test -B build-coverage -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_COMPILER=g++ \
  -DCMAKE_CXX_FLAGS='-Og --coverage -DNDEBUG' -DFIVEFOLD_QUICK_BUILD=ON \
  -DFIVEFOLD_TEST_FILTER='~[slow]' >/dev/null
cmake --build build-coverage --parallel "$(job_count)"
find build-coverage -name '*.gcda' -delete
# These test the tools and are slow too. One of match's limits file sizes, which ruins the counts.
ctest --test-dir build-coverage --parallel "$(job_count)" --output-on-failure \
  --exclude-regex '^(match|openings|stats|teacher|train)$'
# Threads race for the counters, so gcov may print a negative count for a branch.
gcovr --gcov-ignore-parse-errors --filter src/ --filter protocol/ --fail-under-line 90 "$@" \
  build-coverage
