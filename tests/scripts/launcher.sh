#!/usr/bin/env bash
# What run.sh decides before it builds, with programs that only say that they were called.
source "$(dirname "$0")/common.sh"

mkdir -p bin third_party solver_driver/web build/site
cp "$root/run.sh" .
cp "$root"/third_party/{packages,build-tools}.sh third_party
for program in bin/{cmake,ctest} third_party/{install,wasm-tools}.sh solver_driver/web/build-site.sh; do
  printf '#!/bin/sh\necho %s >>"%s/called"\n' "${program##*/}" "$scratch" >"$program"
  chmod +x "$program"
done
PATH=$scratch/bin:$PATH
with_node() {
  printf '#!/bin/sh\necho %s\n' "$1" >bin/node
  chmod +x bin/node
  rm -f called
  "${@:2}"
}

for command in edit test site; do
  with_node v12.22.9 exits 2 ./run.sh "$command" 2>message
  grep -q "Node.js 18 or later, and this machine has v12.22.9" message || fail "$(cat message)"
  same "$(xargs <called)" "install.sh"
done

with_node v18.19.0 ./run.sh test -R Rating
same "$(xargs <called)" "install.sh cmake cmake ctest"
with_node v18.19.0 ./run.sh site
same "$(xargs <called)" "install.sh wasm-tools.sh build-site.sh"

# npm only warns of a package that needs a newer Node.js, so the lock file is read here.
needs jq
same "$(jq -r '.packages | to_entries[] | select(.value.engines.node) |
  select(.value.engines.node | test("(^|[^.0-9])18|>= ?v?([0-9]|1[0-7])([^0-9]|$)|[*]") | not) | .key' \
  "$root/solver_driver/web/package-lock.json")" ""
