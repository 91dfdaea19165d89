#!/usr/bin/env bash
# Each command that starts threads gives what it gives with one. CI runs this under ThreadSanitizer too.
source "$(dirname "$0")/common.sh"
needs script setarch timeout
export TSAN_OPTIONS="halt_on_error=1 exitcode=66"

# ThreadSanitizer cannot lay out its memory among the random addresses of newer kernels.
program=(nobodyhome)
if setarch -R true 2>/dev/null; then program=(setarch -R nobodyhome); fi

# alike STATUS ARGUMENTS...
alike() {
  exits "$1" "${program[@]}" "${@:2}" --jobs 1 >alone
  exits "$1" "${program[@]}" "${@:2}" --jobs 4 >together
  [[ -s alone ]] || fail "no output from: ${*:2}"
  cmp alone together
}

for _ in {1..30}; do printf '%s\n' .2.....5..1......5.................. 12x "size: 6"; done >batch.txt
alike 2 solve --batch batch.txt
alike 0 count "size: 6" --rules nobody-home --list
alike 3 count "size: 6" --rules classic --limit 2000 --list
alike 0 generate --size 6 --seed 1 --count 20
alike 0 generate --seed 1 --max-givens 16

# These are too hard for the first quick search, so all the jobs take part.
printf '%s\n' "size: 9" "rules: anti-knight, non-consecutive" >several.txt
printf '%s\n' "size: 9" "rules: anti-knight, non-consecutive, nobody-home" "given: r4c4 = 1" "given: r7c2 = 9" \
  "given: r1c1 = 5" >none.txt
alike 1 solve several.txt
alike 1 solve none.txt
alike 1 candidates none.txt
alike 0 count "size: 6" --rules anti-knight
exits 1 "${program[@]}" solve several.txt --jobs 4 --race
"${program[@]}" why none.txt --jobs 4 --time-limit 5 || same $? 3
exits 0 "${program[@]}" count "size: 9" --estimate --jobs 4 --time-limit 1

exits 3 "${program[@]}" count "size: 9" --jobs 4 --time-limit 1
exits 130 timeout --preserve-status --signal INT 2 "${program[@]}" count "size: 9" --jobs 4
exits 3 env TERM=xterm script --quiet --return --command "${program[*]} generate --max-givens 5 --jobs 4 --time-limit 2" \
  /dev/null </dev/null
