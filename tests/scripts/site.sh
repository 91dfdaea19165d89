#!/usr/bin/env bash
# The same on the static site, and the corpus's answers from its solver under Node.
source "$(dirname "$0")/common.sh"

[[ -d $build/site ]] || {
  echo "skipped: ./run.sh site has not been run"
  exit 77
}
NOBODYHOME_BUILD=$build "$root/solver_driver/web/npm-run.sh" test -- --project site --output "$scratch/results"
