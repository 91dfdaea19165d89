#!/usr/bin/env bash
# Installs what is missing, builds, and runs nobodyhome with the arguments. Only the program's own
# output goes to standard output. Three commands are this script's own:
#   test [CTEST ARGUMENTS]  runs the tests
#   dev [CTEST ARGUMENTS]   the same in build-dev, which compiles only the files that have changed
#   site                    builds the editor as a static site
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$root/build
command=${1:-}
# shellcheck source=third_party/packages.sh
source "$root/third_party/packages.sh"

is() { [[ " $* " == *" $command "* ]]; }
give_up() {
  echo "$*" >&2
  exit 2
}
quietly() {
  "$@" </dev/null >"$build/build.log" 2>&1 && return
  tail -n 40 "$build/build.log" >&2
  give_up "The build failed; all of its output is in $build/build.log."
}

packages=("${program_packages[@]}")
options=(-DNOBODYHOME_TESTS=OFF ${CI:+-DNOBODYHOME_WERROR=ON})
if is test dev; then
  packages+=("${test_packages[@]}")
  options+=(-DNOBODYHOME_TESTS=ON)
fi
if is test dev edit; then
  packages+=("${server_packages[@]}")
  options+=(-DNOBODYHOME_EDITOR=ON)
fi
if is test dev edit site; then packages+=("${page_packages[@]}"); fi
if is dev; then
  build=$root/build-dev
  options+=(-DNOBODYHOME_UNITY=OFF -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS=-Og)
fi
"$root/third_party/install.sh" "${packages[@]}" </dev/null

if is test dev edit site; then
  node_version=$(node --version 2>/dev/null) || node_version=none
  [[ $node_version =~ ^v([0-9]+) && ${BASH_REMATCH[1]} -ge 18 ]] ||
    give_up "The editor needs Node.js 18 or later, and this machine has $node_version. Install a newer one, and" \
      "try again. The other commands, such as ./run.sh solve, work without it."
fi

# shellcheck source=third_party/build-tools.sh
source "$root/third_party/build-tools.sh"
mkdir -p "$build"

if is site; then
  "$root/third_party/wasm-tools.sh" "$build/wasm-tools" </dev/null
  [[ -d $build/site ]] || echo "Building the site; the first time takes about ten minutes." >&2
  quietly "$root/solver_driver/web/build-site.sh" "$build"
  echo "$build/site"
  exit
fi

if [[ ! -x $build/nobodyhome ]] || is test dev; then echo "Building; the first time takes a few minutes." >&2; fi
quietly cmake -S "$root" -B "$build" "${options[@]}"
quietly cmake --build "$build"

if is test dev; then exec ctest --test-dir "$build" --output-on-failure "${@:2}"; fi
exec "$build/nobodyhome" "$@"
