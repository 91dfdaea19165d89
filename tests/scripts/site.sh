#!/usr/bin/env bash
# The same on the static site, and the corpus's answers from its solver under Node.
source "$(dirname "$0")/common.sh"

[[ -d $build/site ]] || {
  echo "skipped: ./run.sh site has not been run"
  exit 77
}
# Only this test pays for bringing the site up to date.
"$root/solver_driver/web/build-site.sh" "$build"
NOBODYHOME_BUILD=$build "$root/solver_driver/web/npm-run.sh" test -- --project site --output "$scratch/results"
