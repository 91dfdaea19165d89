#!/usr/bin/env bash
# Usage: compare-language.sh [ROUNDS]
# Times puzzles of the corpus with built-in rules, and with the same rules written in the language.
rounds=${1:-5}
source "$(dirname "$0")/common.sh"

nobody_home='unknown: d in 1..N
define: target(line) = line[line[1]]
require: all(target(line) != d for line in sightlines)
require: distinct(place(target(line)) for line in sightlines)'

for set in nobody-home published published-hard; do
  while read -r record; do
    jq -r .puzzle <<<"$record" | nobodyhome convert - --to text --json 2>/dev/null | jq -c '{puzzle}'
  done <"$corpus/$set.jsonl"
done >all

# compare NAME PATTERN DEFINITIONS: a kind of the puzzle's own hides the built-in one.
compare() {
  jq -c --arg pattern "$2" 'select(.puzzle | test($pattern))' all >built-in
  jq -c --arg lines "$3" '.puzzle |= $lines + "\n" + (if $lines | test("target") then sub("rules: nobody-home"; "rules: classic") else . end)' \
    built-in >written
  for ((round = 0; round < rounds; round++)); do
    for side in built-in written; do
      timed solve --batch $side --json --jobs 1
      jq -sc --argjson ms "$ms" '{$ms, each: map(.ms), answers: map([.status, (.solutions | select(length == 1)[0].grid)])}' output
    done | jq -sc 'if .[0].answers != .[1].answers then error("the answers differ") else . end'
  done | jq -sr --arg name "$1" 'def rounded: . * 100 | round / 100;
    transpose | map({ms: (map(.ms) | min), each: (map(.each) | transpose | map(min))})
    | (map(.each) | transpose | map(.[1] / .[0]) | sort) as $ratios
    | "| \($name) | \($ratios | length) | \(.[0].ms | round) | \(.[1].ms | round) | \(.[1].ms / .[0].ms | rounded)"
      + " | \($ratios[$ratios | length / 2 | floor] | rounded) | \($ratios[-1] | rounded) |"'
}

echo "| rule | puzzles | built in, ms | written, ms | ratio | median for one puzzle | worst |"
echo "| --- | --- | --- | --- | --- | --- | --- |"
compare "Nobody Home" "rules: nobody-home\n(?!rooms|clued)" "$nobody_home"
compare "killer cages" "\ncage:" "kind: cage(cells, total = 0) = distinct(cells) and (total == 0 or sum(cells) == total)"
compare thermometers "\nthermo:" "kind: thermo(cells) = all(a < b for a, b in steps(cells))"
# A renban may close or cross itself.
compare "renbans, by max and min" "\nrenban:" "define: once(cs) = [c for i, c in enumerate(cs) if place(c) not in [place(b) for b in cs[1..i - 1]]]
kind: renban(cells) = distinct(once(cells)) and max(cells) - min(cells) == len(once(cells)) - 1"
compare "renbans, by pairs" "\nrenban:" "define: once(cs) = [c for i, c in enumerate(cs) if place(c) not in [place(b) for b in cs[1..i - 1]]]
kind: renban(cells) = all(0 < abs(a - b) < len(once(cells)) for a, b in pairs(once(cells)))"
