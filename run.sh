#!/usr/bin/env bash
# Installs what is missing, builds, and runs nobodyhome with the arguments. `./run.sh test` runs the
# tests, and `./run.sh site` builds the editor as a static site. Only the program's own output goes
# to standard output.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$root/build
command=${1:-}

packages=(g++ cmake make libcadical-dev libboost-program-options-dev nlohmann-json3-dev libfmt-dev
  libmimalloc-dev)
tests=OFF
options=(${CI:+-DNOBODYHOME_WERROR=ON})
if [[ $command == test ]]; then
  packages+=(libgtest-dev libgmock-dev cadical minisat parallel jq dpkg-dev file chromium fonts-dejavu-core)
  tests=ON
fi
if [[ $command == test || $command == edit ]]; then
  packages+=(libcpp-httplib-dev libssl-dev zlib1g-dev libbrotli-dev pkg-config)
  options+=(-DNOBODYHOME_EDITOR=ON)
fi
if [[ $command == test || $command == edit || $command == site ]] && ! command -v npm >/dev/null; then
  packages+=(nodejs npm)
fi
"$root/third_party/install.sh" "${packages[@]}" </dev/null

mkdir -p "$build"
quietly() {
  "$@" </dev/null >"$build/build.log" 2>&1 && return
  tail -n 40 "$build/build.log" >&2
  echo "The build failed; all of its output is in $build/build.log." >&2
  exit 2
}

# The tests take in the site once it has been built.
if [[ $command == site || ($command == test && -d $build/site) ]]; then
  [[ -d $build/site ]] || echo "Building the site; the first time takes about ten minutes." >&2
  quietly "$root/solver_driver/web/build-site.sh" "$build"
fi
if [[ $command == site ]]; then
  echo "$build/site"
  exit
fi

[[ -x $build/nobodyhome && $tests == OFF ]] || echo "Building; the first time takes a few minutes." >&2
quietly cmake -S "$root" -B "$build" -DNOBODYHOME_TESTS=$tests "${options[@]}"
quietly cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)"

if [[ $tests == ON ]]; then
  exec ctest --test-dir "$build" --parallel "$(getconf _NPROCESSORS_ONLN)" --output-on-failure "${@:2}"
fi
exec "$build/nobodyhome" "$@"
