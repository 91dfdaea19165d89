#!/usr/bin/env bash
# Builds BUILD/site: the editor as static files, with the solver as WebAssembly.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$1
tools=$build/wasm-tools

"$root/third_party/wasm-tools.sh" "$tools"
(
  PATH=$tools/emscripten/bin:$PATH
  export CONDA_PREFIX=$tools/emscripten
  emcmake cmake -S "$root" -B "$build/wasm" -DNOBODYHOME_TESTS=OFF -DNOBODYHOME_WASM_TOOLS="$tools" \
    -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" ${CI:+-DNOBODYHOME_WERROR=ON}
  cmake --build "$build/wasm" --parallel "$(getconf _NPROCESSORS_ONLN)"
)
"$root/solver_driver/web/npm-run.sh" bundle -- "$build/site" "$build/wasm"
