#!/usr/bin/env bash
# Usage: tools/test.sh [CTEST ARGUMENTS]     for example: tools/test.sh -R protocol
# Builds Fivefold with its tests in build/ and runs them.
set -euo pipefail
cd "$(dirname "$0")/.."
. tools/requirements.sh

need_build_tools
# Without Debian's package, CMake looks for another Catch2 and failing that downloads a pinned one.
if [ ! -d /usr/include/catch2 ] && [ ! -d /usr/local/include/catch2 ]; then
  install_packages catch2 || true
fi

cmake --preset test
cmake --build --preset test --parallel "$(job_count)"
ctest --preset test --parallel "$(job_count)" "$@"
