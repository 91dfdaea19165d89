#!/usr/bin/env bash
# Usage: compare-release.sh OLDER_PROGRAM [ROUNDS]
# Times another build of nobodyhome and this one in turn on the corpus, and keeps each one's best.
release=$(realpath "${1:?usage: compare-release.sh OLDER_PROGRAM [ROUNDS]}")
rounds=${2:-5}
source "$(dirname "$0")/common.sh"
beside "$release"

# compare NAME ARGUMENTS...
compare() {
  for ((round = 0; round < rounds; round++)); do
    older timed "${@:2}" --jobs 1
    echo "[$ms,"
    timed "${@:2}" --jobs 1
    echo "$ms]"
  done | jq -sr --arg name "$1" 'transpose | map(min) | "| \($name) | \(.[0]) | \(.[1]) | \(.[1] / .[0] * 100 | round / 100) |"'
}

# corpus_set NAME FILE ID_PREFIX
corpus_set() {
  jq -r --arg prefix "$3" 'select(.iss and (.id | startswith($prefix))) | .puzzle | gsub("\n"; " ")' "$corpus/$2" >puzzles
  compare "$1" solve --batch puzzles --json
}

echo "| set | older, ms | this, ms | ratio |"
echo "| --- | --- | --- | --- |"
corpus_set "Nobody Home 9x9" nobody-home.jsonl 9x9
corpus_set "Nobody Home 16x16" nobody-home.jsonl 16x16
corpus_set published published.jsonl ""
corpus_set published-hard published-hard.jsonl ""
while read -r record; do
  jq -r .puzzle <<<"$record" >puzzle
  compare count count puzzle
done <"$corpus/counts.jsonl" | jq -Rsr '[split("\n")[] | select(. != "") | split(" | ")[1:3] | map(tonumber)] | transpose | map(add)
  | "| the counts | \(.[0] | round) | \(.[1] | round) | \(.[1] / .[0] * 100 | round / 100) |"'
empty_grid 9 >empty
empty_grid 25 >large
compare "count to 10,000" count empty --limit 10000
compare "candidates, empty 9x9" candidates empty
compare "empty 25x25" solve large
compare "generate 20" generate --seed 1 --count 20
compare "redundant, 9x9" redundant "$root/instances/nobody-home-9x9.txt"
