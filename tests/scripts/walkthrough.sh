#!/usr/bin/env bash
# Every command of docs/walkthrough.md, and each line that the page shows of their output.
source "$(dirname "$0")/common.sh"

run_documented walkthrough.md "# From an empty grid" >output.txt
shows_real_output walkthrough.md
for expected in "both point at r2c3" "clued digits:" "verified: unique"; do
  grep -q "$expected" output.txt || fail "the walk-through never printed: $expected"
done
grep -q "</svg>" puzzle.svg || fail "no picture"
same "$(nobodyhome convert "$(cat link.txt)" --to text | grep -v '^solution:')" "$(cat certificate/puzzle.txt)"
