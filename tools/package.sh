#!/usr/bin/env bash
# Usage: tools/package.sh DIR
# Writes the release archives into DIR: fivefold.zip, which is the entry for Piskvork and Gomocup,
# and an archive of the programs and the C library for each of Windows and Linux. With micromamba,
# those get the page, and it also writes the npm package and the Python wheel.
set -euo pipefail

if [ $# -ne 1 ] || [[ $1 == -* ]]; then
  sed -n '2,5s/^# //p' "$0"
  [ "${1:-}" = --help ] && exit 0 || exit 2
fi
root=$(cd "$(dirname "$0")/.." && pwd)
. "$root/tools/requirements.sh"
if ! has x86_64-w64-mingw32-g++-posix || ! has cmake || ! has c++; then
  echo "This needs CMake, a C++ compiler and MinGW. On Debian or Ubuntu:" >&2
  echo "  sudo apt-get install cmake make g++ g++-mingw-w64-x86-64-posix" >&2
  exit 1
fi
mkdir -p "$1"
out=$(cd "$1" && pwd)
cd "$root"

# pack PRESET [CPACK ARGUMENTS]
pack() {
  local staging=$root/build-$1/archives
  rm -rf "$staging"
  cpack --config "build-$1/CPackConfig.cmake" -B "$staging" "${@:2}" >/dev/null
  cp "$staging"/fivefold* "$out"
  echo "Wrote $out/$(basename "$staging"/fivefold*)"
}

# A static glibc converts character sets only on the machine that built it, so trying is not enough.
check_linux_archive() (
  cd build-linux/archives
  cmake -E tar xf fivefold*.tar.gz
  for program in fivefold-*/bin/* fivefold-*/lib*/libfivefold.so; do
    needed=$(objdump -p "$program" | awk '$1 == "NEEDED" { print $2 }')
    if ! grep -q '^libc\.' <<<"$needed" || grep -qE 'stdc\+\+|gcc' <<<"$needed"; then
      echo "$program must load the system's C library and no C++ runtime, but loads: $needed" >&2
      exit 1
    fi
  done
  "$root/tools/package/check-charsets.sh" fivefold-*/bin/fivefold
)

# With the generator of the preset linux, and a folder beside its own, a compiler cache serves both.
build_wheel() {
  need_conda_environment tools/python/environment.yml build-wheel-tools
  CXX=${CXX:-c++} CMAKE_GENERATOR=${CMAKE_GENERATOR:-Unix Makefiles} \
    CMAKE_BUILD_PARALLEL_LEVEL=$(job_count) build-wheel-tools/bin/python -m pip wheel \
    --quiet --no-index --no-build-isolation --wheel-dir "$out" -C "build-dir=$root/build-wheel" \
    -C 'cmake.define.CMAKE_MODULE_LINKER_FLAGS=-static-libstdc++ -static-libgcc' tools/python/
  echo "Wrote" "$out/fivefold-$(project_version)"-*.whl
}

page=
if has micromamba || has_pinned_emscripten; then
  tools/web.sh build-web/page
  page=$root/build-web/page/fivefold.html
  cp "build-web/page/fivefold-$(project_version).tgz" "$out"
  echo "Wrote $out/fivefold-$(project_version).tgz"
else
  echo "Without micromamba, which gets Emscripten, there is no page and no npm package." >&2
fi
for preset in windows linux; do
  cmake --preset $preset -D "FIVEFOLD_PAGE=$page" >/dev/null
  cmake --build --preset $preset --parallel "$(job_count)" \
    --target pbrain-fivefold fivefold fivefold-shared fivefold-static
done
pack linux
check_linux_archive
pack windows
pack windows -D CPACK_PACKAGE_FILE_NAME=fivefold -D CPACK_INCLUDE_TOPLEVEL_DIRECTORY=OFF \
  -D "CPACK_INSTALL_CMAKE_PROJECTS=$root/build-windows;Fivefold;entry;/"
if has micromamba; then
  build_wheel
else
  echo "Without micromamba, which gets scikit-build-core, there is no wheel." >&2
fi

if [ "$(wc -c <"$out/fivefold.zip")" -gt 8000000 ]; then
  echo "fivefold.zip is larger than the 8 MB that Gomocup allows" >&2
  exit 1
fi
