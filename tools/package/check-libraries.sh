#!/usr/bin/env bash
# Usage: tools/package/check-libraries.sh DIR [WAY]...
# Takes Fivefold into an empty folder as its users do, and runs the manual's programs there. DIR is
# what tools/package.sh wrote. The ways are find_package, wheel and npm, which are the default, and
# fetch_content and git_url, which build the last commit.
set -euo pipefail

if [ $# -lt 1 ] || [[ $1 == -* ]]; then
  sed -n '2,5s/^# //p' "$0"
  [ "${1:-}" = --help ] && exit 0 || exit 2
fi
archives=$(cd "$1" && pwd)
shift
root=$(cd "$(dirname "$0")/../.." && pwd)
cd "$root"
. tools/requirements.sh
version=$(project_version)
python=$root/build-wheel-tools/bin/python
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

expect() {
  [ "$2" = "$3" ] && return
  echo "$1: expected '$2', but got '$3'" >&2
  return 1
}

# build_c_example N CMAKE_ARGUMENT... uses the manual's Nth CMakeLists.txt, with each of the libraries.
build_c_example() {
  manual_block "$root/docs/library.md" c >main.c
  manual_block "$root/docs/library.md" cmake "$1" >CMakeLists.txt
  echo 'add_executable(static_bot main.c)
    target_link_libraries(static_bot PRIVATE fivefold::static)' >>CMakeLists.txt
  cmake -S . -B build -D 'CMAKE_C_FLAGS=-std=c89 -Wall -Wextra -Wpedantic -Werror' "${@:2}" >/dev/null
  cmake --build build --parallel "$(job_count)" >/dev/null
  for program in bot static_bot; do
    "build/$program" | grep -o '"lines":\[{"move":"[a-o][0-9]*"'
  done
}

way_find_package() {
  cmake -E tar xf "$archives/fivefold-$version"-linux-*.tar.gz
  mv fivefold-* prefix
  build_c_example 1 -D "CMAKE_PREFIX_PATH=$PWD/prefix"
  expect "The exports" "fivefold_call fivefold_close fivefold_open fivefold_stop" \
    "$(nm --dynamic --defined-only --just-symbols prefix/lib*/libfivefold.so | xargs)"
  cc -shared -fPIC main.c -I prefix/include prefix/lib*/libfivefold.a -o plug-in.so
  expect "C++ names of ours that a user's library exports" "" \
    "$(nm --dynamic --defined-only --just-symbols plug-in.so | grep -E '^_Z[A-Z]*8fivefold')"
  grep -qxF "#define FIVEFOLD_VERSION \"$version\"" prefix/include/fivefold.h
  expect "--version" "fivefold $version" "$(prefix/bin/fivefold --version)"
  grep -qF "Fivefold $version" prefix/fivefold.html
}

way_fetch_content() {
  build_c_example 2 -D "FIVEFOLD_URL=file://$root" -D "FIVEFOLD_TAG=$(git -C "$root" rev-parse HEAD)" \
    -D CMAKE_EXPORT_COMPILE_COMMANDS=ON
  expect "The parent's build type" "" "$(sed -n 's/^CMAKE_BUILD_TYPE:STRING=//p' build/CMakeCache.txt)"
  expect "Flags of ours in the parent's commands" "" \
    "$(grep '"command".*main\.c' build/compile_commands.json | grep -oE -e '-(O3|DNDEBUG|Wshadow|fPIC)')"
}

# install_python PIP_ARGUMENT...
install_python() {
  "$python" -m pip install --quiet --root-user-action ignore --no-index --target packages "$@"
  export PYTHONPATH=$PWD/packages
  expect "__version__" "$version" "$("$python" -c 'import fivefold; print(fivefold.__version__)')"
}

way_wheel() {
  install_python "$archives/fivefold-$version"-*.whl
  # One test needs a locale with a decimal comma.
  [ -f /usr/share/i18n/locales/de_DE ] || install_packages locales
  localedef --inputfile de_DE --charmap ISO-8859-1 ./de_DE
  LOCPATH=$PWD "$python" -B -m unittest discover -s "$root/tests/tools/python" -p '*_test.py'
}

way_git_url() {
  CMAKE_BUILD_PARALLEL_LEVEL=$(job_count) install_python --no-build-isolation \
    "git+file://$root@$(git -C "$root" rev-parse HEAD)#subdirectory=tools/python"
  manual_block "$root/docs/python.md" python | "$python" -
}

way_npm() {
  echo '{"type":"module"}' >package.json
  npm install --silent --offline --no-audit --no-fund "$archives/fivefold-$version.tgz"
  manual_block "$root/docs/web.md" js >bot.js
  "$root/.ci/javascript/node_modules/.bin/tsc" --allowJs --checkJs --strict --noEmit \
    --module nodenext --target es2022 bot.js
  # With these two flags a bundler rewrites the most.
  "$root/tools/pages/node_modules/.bin/esbuild" bot.js --bundle --format=esm --minify --keep-names \
    --log-level=warning --outfile=bundled.js
  for program in bot.js bundled.js; do node "$program" | grep -E '^[a-o][0-9]+ [0-9.]+$'; done
  expect "version" "$version" "$(node -e 'import("fivefold").then((m) => console.log(m.version))')"
}

[ $# -gt 0 ] || set -- find_package wheel npm
for way in "$@"; do
  case $way in
    wheel | git_url) need_conda_environment tools/python/environment.yml build-wheel-tools ;;
    npm) need_node_packages .ci/javascript && need_node_packages tools/pages ;;
    find_package | fetch_content) ;;
    *) echo "There is no way '$way'." >&2 && exit 2 ;;
  esac
  echo "--- $way"
  mkdir "$scratch/$way"
  (cd "$scratch/$way"; "way_$way")
done
