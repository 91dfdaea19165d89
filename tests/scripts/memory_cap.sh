#!/usr/bin/env bash
# Input past a limit is refused by name, within 1 GiB.
source "$(dirname "$0")/common.sh"

refused() {
  exits 2 nobodyhome solve "$1" 2>message
  grep -q "$2" message || fail "$(cat message)"
}

{
  printf '{"grid":'
  head -c 500000 /dev/zero | tr '\0' '['
} >deep.json
{
  echo "rules: classic"
  for line in {1..36}; do
    for total in {300..330}; do echo "sandwich: r${line}c0 = $total"; done
  done
  empty_grid 36
} >heavy.txt

ulimit -v 1048576
refused /dev/zero "1 MiB"
refused deep.json "64 deep"
refused "$root/tests/fixtures/nine-mebibytes.link" "8 MiB"
refused heavy.txt "budget"

# This is within the budget, and needs several times the cap with any version of the libraries.
{
  printf 'size: 36\nrules: classic\n'
  for line in {1..36}; do echo "sandwich: r${line}c0 = 300"; done
} >large.txt
ulimit -v 80000
refused large.txt "out of memory"
