#!/usr/bin/env bash
# Every command of docs/walkthrough.md.
source "$(dirname "$0")/common.sh"

run_documented walkthrough.md "# From an empty grid" >output.txt
for expected in "both point at r2c3" "clued digits:" "verified: unique"; do
  grep -q "$expected" output.txt || fail "the walk-through never printed: $expected"
done
grep -q "</svg>" puzzle.svg || fail "no picture"
same "$(nobodyhome convert "$(cat link.txt)" --to text | grep -v '^solution:')" "$(cat certificate/puzzle.txt)"
