#!/usr/bin/env bash
# Builds the libFuzzer targets and runs each for SECONDS (default 300), as many at once as there are
# cores. A failing input is left in build-fuzz; once fixed, it belongs in tests/fuzz/seeds.
set -euo pipefail
cd "$(dirname "$0")/../.."
third_party/install.sh clang libclang-rt-dev

CXX=clang++ cmake -S . -B build-fuzz -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only" \
  -DNOBODYHOME_TESTS=ON -DNOBODYHOME_FUZZ=ON >/dev/null
cmake --build build-fuzz --parallel "$(nproc)" --target fuzz_{text,language,link,iss,sudokumaker,sudokupad,model,drat} >/dev/null
cd build-fuzz
mkdir -p found/{text,language,link,iss,sudokumaker,sudokupad,model,drat}
printf '%s\n' text language link iss sudokumaker sudokupad model drat | xargs -P "$(nproc)" -I READER \
  env tests/fuzz_READER -max_total_time="${1:-300}" -timeout=20 -verbosity=0 -print_funcs=0 -print_final_stats=1 \
  -artifact_prefix=READER- found/READER ../tests/fuzz/seeds/READER
