#!/usr/bin/env bash
# Builds BUILD/site: the editor as static files, with the solver as WebAssembly. It needs the folder
# BUILD/wasm-tools, which third_party/wasm-tools.sh fills.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$1
tools=$build/wasm-tools

(
  PATH=$tools/emscripten/bin:$PATH
  export CONDA_PREFIX=$tools/emscripten
  emcmake cmake -S "$root" -B "$build/wasm" -DNOBODYHOME_TESTS=OFF -DNOBODYHOME_WASM_TOOLS="$tools" \
    -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" ${CI:+-DNOBODYHOME_WERROR=ON}
  cmake --build "$build/wasm"
)
"$root/solver_driver/web/npm-run.sh" bundle -- "$build/site" "$build/wasm"
