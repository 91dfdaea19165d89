#!/usr/bin/env bash
# Usage: stopping.sh [SECONDS [RUNS]]
# Gives each command heavy puzzles and that time limit, and lists the runs that took longest.
source "$(dirname "$0")/common.sh"

classic() { printf 'size: %s\nrules: classic\n%s\n' "$2" "$3" >"$1.txt"; }
classic product 4 'require: prod(cells[1..13]) > r4c4'
classic regex 9 'regex: r1c1-r1c9 r2c1-r2c9 r3c1-r3c9 r4c1-r4c9 r5c1-r5c9 = .*1.{20}'
classic triples 9 'require: all(a * b + c != 40 for a in cells for b in rows[1] for c in cells)'
classic sums 16 "$(for row in {1..14}; do echo "total: r${row}c1-r${row}c9 r$((row + 2))c8-r$((row + 2))c16 = 150"; done)"
for rules in 'nobody-home 36' 'chaos-construction 16' 'yin-yang 25' 'anti-knight,nonconsecutive 36'; do
  printf 'rules: %s\nsize: %s\n' "${rules% *}" "${rules#* }" >"${rules%%[ ,]*}.txt"
done

commands=(solve count 'count --estimate' candidates 'candidates --counts 9' why 'why --fix' redundant suggest steps
  hint rate 'prove -o certificate' encode 'convert --to iss' 'convert --to sudokupad --with-solution'
  'render --solution' generate 'generate --kinds cage')
for puzzle in *.txt; do
  for command in "${commands[@]}"; do
    start=$EPOCHREALTIME
    # shellcheck disable=SC2086 # A command has several words.
    timeout 60 nobodyhome $command "$puzzle" --time-limit "${1:-1}" >/dev/null 2>&1 && status=0 || status=$?
    printf '%5d ms  exit %-3s %s %s\n' "$(((${EPOCHREALTIME/./} - ${start/./}) / 1000))" "$status" "$command" "$puzzle"
  done
done | sort --numeric-sort --reverse | sed -n "1,${2:-10}p"
