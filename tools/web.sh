#!/usr/bin/env bash
# Usage: tools/web.sh DIR
# Writes into DIR the browser page fivefold.html, the JavaScript module fivefold.mjs with its types,
# and their npm package. It gets Emscripten from conda-forge with micromamba, and esbuild with npm.
set -euo pipefail

if [ $# -ne 1 ] || [[ $1 == -* ]]; then
  sed -n '2,4s/^# //p' "$0"
  [ "${1:-}" = --help ] && exit 0 || exit 2
fi
root=$(cd "$(dirname "$0")/.." && pwd)
. "$root/tools/requirements.sh"
mkdir -p "$1"
out=$(cd "$1" && pwd)
cd "$root"
need_build_tools
need_emscripten

emcmake cmake --preset web >/dev/null
cmake --build --preset web --parallel "$(job_count)"
need_node_packages tools/pages
# The package has a folder of its own, because DIR may hold somebody's package.json.
node tools/web/assemble.mjs build-web/bin/fivefold-core.wasm "$(project_version)" build-web/package
cp build-web/package/fivefold.{mjs,d.mts} "$out"
tarball=$(npm pack --silent --pack-destination "$out" ./build-web/package)
node tools/pages/bundle.mjs "$out"
echo "Wrote $out/fivefold.html, $out/fivefold.mjs and $out/$tarball"
