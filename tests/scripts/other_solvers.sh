#!/usr/bin/env bash
# Stand-alone solvers read our formulas, and we read their answers.
source "$(dirname "$0")/common.sh"
needs cadical minisat jq

for puzzle in "$instances"/*.txt; do
  expected=$(nobodyhome solve "$puzzle" --json | jq -c .solutions)
  nobodyhome encode "$puzzle" -o one.cnf
  nobodyhome encode "$puzzle" | cmp - one.cnf
  exits 10 cadical one.cnf >cadical.out
  exits 10 minisat one.cnf minisat.out >/dev/null
  for answer in cadical.out minisat.out; do
    same "$(nobodyhome decode "$puzzle" $answer --json | jq -c .solutions)" "$expected"
  done
  nobodyhome encode "$puzzle" --block-solution -o second.cnf
  exits 20 minisat second.cnf minisat.out >/dev/null
  exits 1 nobodyhome decode "$puzzle" minisat.out >/dev/null
done

empty_grid 6 | nobodyhome encode - --block-solution -o second.cnf
exits 10 cadical -q second.cnf >/dev/null

# The solver's own settings in the environment change nothing.
CADICAL_BINARY=1 CADICAL_QUIET=0 CADICAL_API_TRACE=/no/such/file \
  nobodyhome prove "$instances/example-6x6.txt" -o certificate --json | jq -e '.status == "unique"'
nobodyhome verify certificate
