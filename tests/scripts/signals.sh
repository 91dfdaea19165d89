#!/usr/bin/env bash
# Ctrl-C, failed writes and terminals, which only a real process meets.
source "$(dirname "$0")/common.sh"
needs jq script timeout

interrupted() { timeout --preserve-status --kill-after 60 --signal INT 2 "$@"; }
empty_grid 9 >endless.txt

exits 130 interrupted nobodyhome count endless.txt --json >count.json
jq -e '.complete == false' count.json

# The input never ends, so the interrupt finds these waiting.
mkfifo open
exec 3<>open
exits 130 interrupted nobodyhome solve - <open
echo .2.....5..1......5.................. >&3
exits 130 interrupted nobodyhome solve --batch - --json --jobs 2 <open >batch.json
same "$(jq -r .status batch.json)" unique

mkdir out
nobodyhome prove "$instances/example-6x6.txt" -o out/certificate >/dev/null
echo precious >out/formula.cnf
before=$(find out -type f -exec cksum {} + | sort)
(
  ulimit -f 20
  exits 2 nobodyhome encode endless.txt -o out/formula.cnf
  exits 2 nobodyhome prove "$instances/nobody-home-9x9.txt" -o out/certificate
  exits 2 nobodyhome prove "$instances/nobody-home-9x9.txt" -o out/new/certificate
)
same "$(find out -type f -exec cksum {} + | sort)" "$before"
[[ ! -e out/new ]] || fail "a failed certificate left its folder"
exits 2 nobodyhome solve "$instances/example-6x6.txt" >/dev/full

on_terminal() { TERM=xterm script --quiet --command "$1" /dev/null </dev/null; }
[[ $(NO_COLOR='' on_terminal "nobodyhome solve '$instances/example-6x6.txt'") == *$'\e[31m'* ]] || fail "no colour"
[[ $(NO_COLOR=1 on_terminal "nobodyhome solve '$instances/example-6x6.txt'") != *$'\e[31m'* ]] || fail "NO_COLOR"
[[ $(on_terminal "nobodyhome count endless.txt --time-limit 3") == *" s: "* ]] || fail "no progress"
