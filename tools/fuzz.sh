#!/usr/bin/env bash
# Usage: tools/fuzz.sh [SECONDS] [TARGET]...     for example: tools/fuzz.sh 60 sgf psq
# Runs the targets, or all, for 600 seconds each under AddressSanitizer and UBSan. The corpora, logs
# and findings are kept in FUZZ_DIR, by default ~/.cache/fivefold-fuzz.
set -euo pipefail
keep=${FUZZ_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/fivefold-fuzz}
mkdir -p "$keep"
keep=$(cd "$keep" && pwd)
cd "$(dirname "$0")/.."
. tools/requirements.sh

seconds=600
if [[ ${1:-} =~ ^[1-9][0-9]*$ ]]; then seconds=$1 && shift; fi

need_build_tools
need_catch2
need_clang_runtime fuzzer
cmake --preset sanitize >/dev/null
cmake --build --preset sanitize --parallel "$(job_count)" --target fivefold-fuzz
fuzzer=build-sanitize/bin/fivefold-fuzz
targets=$($fuzzer)
for target in "$@"; do
  grep -qxF -- "$target" <<<"$targets" && continue
  echo "fuzz.sh: no target '$target'; there are: ${targets//$'\n'/ }" >&2
  exit 2
done

# Some targets write files for every input, and a disk would set their pace.
if [ -z "${TMPDIR:-}" ] && [ -w /dev/shm ]; then export TMPDIR=/dev/shm; fi
status=0
for target in $targets; do
  if [ $# -gt 0 ] && [[ " $* " != *" $target "* ]]; then continue; fi
  mkdir -p "$keep/$target"
  inputs=("$keep/$target" tests/data)
  seeds=tests/fuzz/seeds/${target%%-*}
  dictionary=tests/fuzz/dictionaries/${target%%-*}.dict
  if [ -d "$seeds" ]; then inputs+=("$seeds"); fi
  if [ -f "$dictionary" ]; then inputs+=("-dict=$dictionary"); fi
  if $fuzzer --target="$target" -max_total_time="$seconds" -max_len=4096 -timeout=60 \
    -artifact_prefix="$keep/$target-" "${inputs[@]}" >"$keep/$target.log" 2>&1; then
    echo "$target: quiet. $(tail -n 1 "$keep/$target.log")"
  else
    echo "$target: FAILED; see $keep/$target.log"
    status=1
  fi
done
exit $status
