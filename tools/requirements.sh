# shellcheck shell=bash
# Sourced by the other scripts: what they need of the machine.

has() { command -v "$1" >/dev/null; }

job_count() { echo "${JOBS:-$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)}"; }

# Run it in the project's root.
project_version() { sed -n 's/^project(Fivefold VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt; }

# manual_block PAGE LANGUAGE [N] prints the page's Nth block of code in that language, or its first.
manual_block() {
  awk -v start="\`\`\`$2" -v wanted="${3:-1}" '
    /^```/ { inside = $0 == start && ++count == wanted; next }
    inside' "$1"
}

# Installs Debian or Ubuntu packages and says so. Fails where it cannot.
install_packages() {
  has apt-get || return 1
  local as_root=()
  if [ "$(id -u)" -ne 0 ]; then
    has sudo || return 1
    as_root=(sudo)
  fi
  echo "Installing with apt-get: $*" >&2
  # A stale or partly unreachable package list may still do, so the install decides.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# need COMMAND:PACKAGE... installs the packages whose commands are missing, or exits.
need() {
  local missing=() pair
  for pair in "$@"; do has "${pair%%:*}" || missing+=("${pair#*:}"); done
  if [ ${#missing[@]} -gt 0 ] && ! install_packages "${missing[@]}"; then
    echo "Please install first: ${missing[*]}" >&2
    exit 1
  fi
}

need_build_tools() {
  local tools=(cmake:cmake)
  # Without apt-get, CMake may well know of a compiler that is not on the path.
  if has apt-get; then tools+=(c++:g++ make:make); fi
  need "${tools[@]}"
}

# Without Debian's package, CMake looks for another Catch2 and failing that downloads a pinned one.
need_catch2() {
  [ -d /usr/include/catch2 ] || [ -d /usr/local/include/catch2 ] || install_packages catch2 || true
}

# need_clang_runtime NAME gets Clang with that run-time library, which Debian packages apart.
need_clang_runtime() {
  need clang++:clang
  compgen -G "$(clang++ -print-resource-dir)/lib/*/libclang_rt.$1*" >/dev/null ||
    install_packages libclang-rt-dev
}

# need_node_packages FOLDER installs what the folder's lock file names, unless that is done already.
need_node_packages() {
  need node:nodejs npm:npm
  local installed=$1/node_modules/installed-lock.json
  ! cmp -s "$1/package-lock.json" "$installed" || return 0
  npm ci --prefix "$1" --ignore-scripts --no-audit --no-fund >&2
  cp "$1/package-lock.json" "$installed"
}

# need_conda_environment FILE FOLDER does the same for an environment of conda-forge's programs.
need_conda_environment() {
  ! cmp -s "$1" "$2/installed.yml" || return 0
  if ! has micromamba; then
    echo "Please install first: micromamba (https://mamba.readthedocs.io), which gets the programs" \
      "in $1 from conda-forge." >&2
    exit 1
  fi
  echo "Installing with micromamba: $1" >&2
  rm -rf "$2"
  micromamba create --quiet --yes --prefix "$PWD/$2" --file "$1" >&2
  cp "$1" "$2/installed.yml"
}

has_pinned_emscripten() {
  local pinned
  pinned=$(sed -n 's/.*- emscripten=//p' tools/web/environment.yml)
  has emcc && [[ $(emcc -dumpversion 2>/dev/null) =~ ^"$pinned"(-git)?$ ]]
}

# Puts the pinned Emscripten on the path, unless it is there. Run it in the project's root.
need_emscripten() {
  ! has_pinned_emscripten || return 0
  need_conda_environment tools/web/environment.yml build-emscripten
  export PATH=$PWD/build-emscripten/bin:$PATH
}
