#!/bin/sh
# Builds Fivefold if needed, then runs `fivefold match` with these arguments. With none, the search
# plays a short match against the classic line-score player.
set -eu

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
build=$root/build

build_programs() {
  [ -f "$build/CMakeCache.txt" ] || cmake -S "$root" -B "$build" || return
  cmake --build "$build" --config Release --parallel "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" \
    --target fivefold pbrain-fivefold fivefold-shared fivefold-static # all that is installed
}

if ! command -v cmake >/dev/null; then
  echo "match.sh: building Fivefold needs CMake and a C++20 compiler" >&2
  exit 1
fi
[ -x "$build/bin/fivefold" ] || echo "Building Fivefold, which takes a minute or two..." >&2
if ! output=$(build_programs 2>&1); then
  printf '%s\n' "$output" >&2
  exit 1
fi

# This lets any match name the engine as plain pbrain-fivefold.
PATH=$build/bin:$PATH
if [ $# -eq 0 ]; then
  set -- 'pbrain-fivefold --player search' --name search \
    'pbrain-fivefold --player line-score' --name line-score --games 20 --turn-ms 100
fi
exec "$build/bin/fivefold" match "$@"
