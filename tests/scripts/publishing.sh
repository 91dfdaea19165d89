#!/usr/bin/env bash
# Every command of docs/publishing.md, and each line that the page shows of their output.
source "$(dirname "$0")/common.sh"

run_documented publishing.md "# Make the puzzle" >output.txt 2>&1 || fail "a command failed: $(tail -n 5 output.txt)"
shows_real_output publishing.md
grep -q "on a purple line" start.svg || fail "the picture lacks the rules"
