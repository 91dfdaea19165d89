#!/usr/bin/env bash
# Every command of docs/steps.md, and each line that the page shows of their output.
source "$(dirname "$0")/common.sh"

run_documented steps.md "# Steps, hints and ratings" >output.txt 2>&1 || fail "a command failed: $(tail -n 5 output.txt)"
shows_real_output steps.md
