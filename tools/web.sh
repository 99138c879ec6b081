#!/usr/bin/env bash
# Usage: tools/web.sh DIR
# Writes the browser page fivefold.html into DIR, and the JavaScript module fivefold.mjs with its
# types.
set -euo pipefail

if [ $# -ne 1 ] || [[ $1 == -* ]]; then
  sed -n '2,4s/^# //p' "$0"
  [ "${1:-}" = --help ] && exit 0 || exit 2
fi
root=$(cd "$(dirname "$0")/.." && pwd)
. "$root/tools/requirements.sh"
if ! has emcmake || ! has cmake || ! has node; then
  echo "This needs CMake, and Emscripten with its Node.js. Get them with either of:" >&2
  echo "  sudo apt-get install cmake make emscripten" >&2
  echo "  micromamba create -n web -c conda-forge cmake make emscripten && micromamba activate web" >&2
  exit 1
fi
mkdir -p "$1"
out=$(cd "$1" && pwd)
cd "$root"

# Debian's Emscripten needs Debian's Node packages, which another Node.js does not find.
export NODE_PATH=${NODE_PATH:-/usr/share/nodejs}
emcmake cmake --preset web >/dev/null
cmake --build --preset web --parallel "$(job_count)"
node tools/web/assemble.mjs build-web/bin/fivefold-core.wasm "$out"
echo "Wrote $out/fivefold.html and $out/fivefold.mjs"
