#!/usr/bin/env bash
# Every command of docs/own-rules.md, and each line that the page shows of their output.
source "$(dirname "$0")/common.sh"

run_documented own-rules.md "# Set a puzzle" >output.txt 2>&1 || fail "a command failed: $(tail -n 5 output.txt)"
shows_real_output own-rules.md
grep -q "</svg>" puzzle.svg || fail "no picture"
nobodyhome convert link.txt --to json | jq -e '.ruleset | contains("the reef")' >/dev/null || fail "the link lacks the rules"
