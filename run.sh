#!/usr/bin/env bash
# Installs what is missing, builds, and runs nobodyhome with the arguments. `./run.sh test` runs the
# tests. Only the program's own output goes to standard output.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$root/build

packages=(g++ cmake make libcadical-dev libboost-program-options-dev nlohmann-json3-dev libfmt-dev
  libmimalloc-dev)
tests=OFF
if [[ ${1:-} == test ]]; then
  packages+=(libgtest-dev libgmock-dev cadical minisat parallel jq dpkg-dev file)
  tests=ON
fi
"$root/third_party/install.sh" "${packages[@]}" </dev/null

[[ -x $build/nobodyhome && $tests == OFF ]] || echo "Building; the first time takes a few minutes." >&2
mkdir -p "$build"
if ! {
  cmake -S "$root" -B "$build" -DNOBODYHOME_TESTS=$tests ${CI:+-DNOBODYHOME_WERROR=ON} &&
    cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)"
} </dev/null >"$build/build.log" 2>&1; then
  tail -n 40 "$build/build.log" >&2
  echo "The build failed; all of its output is in $build/build.log." >&2
  exit 2
fi

if [[ $tests == ON ]]; then
  exec ctest --test-dir "$build" --parallel "$(getconf _NPROCESSORS_ONLN)" --output-on-failure "${@:2}"
fi
exec "$build/nobodyhome" "$@"
