#!/usr/bin/env bash
# Every command of docs/rule-sets.md, and each line that the page shows of their output.
source "$(dirname "$0")/common.sh"

run_documented rule-sets.md "# Mazes" >output.txt 2>&1 || fail "a command failed: $(tail -n 5 output.txt)"
shows_real_output rule-sets.md
