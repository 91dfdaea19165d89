#!/usr/bin/env bash
# Runs the linters of the C++ and the shell scripts, and compiles each C++ file alone with clang and libc++.
# With a pattern, such as "presolve", clang-tidy and clang take only the folders and files that match.
set -euo pipefail
cd "$(dirname "$0")/.."
pattern=${1:-.}
source third_party/packages.sh
third_party/install.sh "${program_packages[@]}" "${server_packages[@]}" "${test_packages[@]}" "${lint_packages[@]}"
in_parallel() { xargs --no-run-if-empty -d '\n' -n 1 -P "$(nproc)" "$@"; }
tracked() { git ls-files --cached --others --exclude-standard "$@"; }

echo "clang-format"
tracked '*.cpp' '*.hpp' | xargs -d '\n' clang-format --dry-run --Werror
echo "shellcheck"
tracked '*.sh' .ci/run | xargs -d '\n' shellcheck --external-sources --source-path=SCRIPTDIR

echo "clang-tidy"
cmake -S . -B build-lint -DNOBODYHOME_TESTS=ON -DNOBODYHOME_EDITOR=ON -G Ninja >/dev/null
jq --raw-output --arg pattern "$pattern" '.[].file | select(test($pattern))' build-lint/compile_commands.json |
  in_parallel clang-tidy -p build-lint --quiet --extra-arg=-Wno-unknown-warning-option
includes=(-I. -Iencoder/include -Isolver_driver/include)
clang-tidy --quiet tests/fuzz/main.cpp tests/package/client.cpp -- -std=c++20 "${includes[@]}" \
  -DNOBODYHOME_FUZZ_READER=text

# Debian's libraries are built for libstdc++, so this can only compile. File by file, it also finds
# a missing include that the build by folders hides.
echo "clang and libc++"
clang=(clang++-16 -std=c++20 -stdlib=libc++ -Wall -Wextra -Werror "${includes[@]}" -Ibuild-lint/encoder/generated
  -DBOOST_NO_CXX98_FUNCTION_BASE -DNOBODYHOME_FUZZ_READER=text -DNOBODYHOME_{VERSION,SOURCE_DIR,INSTALLED_PAGE}'=""')
"${clang[@]}" -x c++-header -fpch-instantiate-templates third_party/precompiled.hpp -o build-lint/precompiled.pch
tracked '*.cpp' ':!solver_driver/web' | { grep -E "$pattern" || true; } |
  in_parallel "${clang[@]}" -include-pch build-lint/precompiled.pch -fsyntax-only
