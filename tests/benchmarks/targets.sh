#!/usr/bin/env bash
# Usage: targets.sh ISS_CHECKOUT OLDER_PROGRAM
# Reruns all the comparisons of docs/performance.md, with ISS and with a build of release 9e67b80.
set -euo pipefail
usage="usage: targets.sh ISS_CHECKOUT OLDER_PROGRAM"
iss=${1:?$usage} release=${2:?$usage}
here=$(dirname "$0")
"$here/compare-iss.sh" "$iss"
"$here/drafts.sh" "$release"
"$here/carryover.sh"
"$here/compare-release.sh" "$release"
"$here/prove.sh"
