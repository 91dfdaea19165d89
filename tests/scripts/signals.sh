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

# Nobody reads this output, so the signal finds these waiting to write.
mkfifo stalled
exec 4<>stalled
terminated() { timeout --preserve-status --kill-after 30 --signal TERM 2 "$@"; }
for _ in {1..5000}; do echo 1234341221434321; done >many.txt
exits 130 terminated nobodyhome solve --batch many.txt --rules classic --json --jobs 2 >stalled
exits 130 terminated nobodyhome solve --batch many.txt --json --jobs 2 >stalled 2>&1
exits 130 terminated nobodyhome encode endless.txt -o stalled

echo .2.....5..1......5.................. >own.txt
# shellcheck disable=SC2094 # That is the mistake under test.
exits 2 nobodyhome encode - -o own.txt <own.txt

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
