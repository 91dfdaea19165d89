#!/usr/bin/env bash
# Usage: measure.sh [SECTION...]
# The figures of docs/performance.md that need nothing but this project.
source "$(dirname "$0")/common.sh"

make_puzzles() {
  nobodyhome generate --rules nobody-home --size "$1" --count "$2" --seed 1 --json | jq -c '{puzzle}'
}
spread() { jq -sr 'sort | map(. * 10 | round / 10) | "median \(.[length / 2 | floor]) ms, slowest \(.[-1]) ms"'; }

section_solve() {
  for set in "9 200" "16 10"; do
    read -r size number <<<"$set"
    make_puzzles "$size" "$number" >puzzles
    fastest 3 solve --batch puzzles --jobs 1 --json
    echo "solve, $number minimal ${size}x$size: $(jq .ms output | spread)"
  done
}

section_growth() {
  echo "| empty grid | variables | clauses | ms | MB |"
  echo "| --- | --- | --- | --- | --- |"
  for size in 9 12 16 20 25 30 36; do
    empty_grid "$size" >empty
    formula=$(nobodyhome encode empty --rules nobody-home -o /dev/null --json | jq -r '"\(.variables) | \(.clauses)"')
    fastest 3 solve empty --rules nobody-home --time-limit 60 --json
    jq -e .complete output >/dev/null || ms="over $ms"
    echo "| ${size}x$size | $formula | $ms | $mb |"
  done
}

section_setter() {
  empty_grid 9 >empty
  fastest 3 candidates empty
  echo "candidates, empty 9x9: $ms ms"
  make_puzzles 9 50 >puzzles
  for command in why redundant; do
    while read -r record; do
      # For `why`, one more given that no given of its row rules out.
      jq -r --arg command $command '.puzzle | if $command != "why" then . else split("\n")
        | (.[6] | gsub("[^1-9.]"; "")) as $row | ([range(1; 10) | tostring] - ($row | split("")))[0] as $digit
        | .[6] |= sub("\\."; $digit) | join("\n") end' <<<"$record" >puzzle
      timed $command puzzle --json
      if jq -e '.solvable != true' output >/dev/null; then echo "$ms"; fi
    done <puzzles | spread | sed "s/^/$command, 9x9: /"
  done
  for seed in {1..50}; do
    timed generate --seed "$seed"
    echo "$ms"
  done | spread | sed "s/^/generate, 9x9: /"
}

section_thirteen() {
  for seed in {1..10}; do
    timed generate --seed "$seed" --max-givens 13 --time-limit 50 --json
    echo "generate --max-givens 13, seed $seed: $(jq .givens output) givens, $ms ms"
  done
}

speedup() {
  fastest 3 "${@:2}" --jobs 1
  local alone=$ms
  fastest 3 "${@:2}" --jobs 2
  echo "$1: $alone ms with one job, $ms ms with two, $(jq -n "$alone / $ms * 100 | round / 100")x"
}

section_scale() {
  make_puzzles 9 1000 >1000-puzzles
  for _ in {1..10}; do cat 1000-puzzles; done >10000-puzzles
  for batch in 1000-puzzles 10000-puzzles; do
    timed solve --batch $batch --json --jobs 2
    echo "batch of $batch: $mb MB"
  done
  empty_grid 9 >empty
  speedup "batch of 10000" solve --batch 10000-puzzles
  speedup "count to a million" count empty --limit 1000000
  speedup "generate 200" generate --seed 1 --count 200
  for limit in 100000 10000000; do
    timed count empty --limit $limit --jobs 1
    echo "count to $limit, empty 9x9: $(jq -n "1000 * $limit / $ms | round") a second, $mb MB"
  done
}

# estimates NAME COUNT LINES: with no COUNT, it is counted first.
estimates() {
  printf 'rules: classic\n%b\n' "$3" >draft
  local known=${2:-$(nobodyhome count draft --json | jq .count)}
  for seed in {1..5}; do nobodyhome count draft --estimate --seed "$seed" --json; done >usual 2>/dev/null
  for seed in {6..45}; do nobodyhome count draft --estimate --seed "$seed" --time-limit 0.2 --json; done >brief 2>/dev/null
  jq -nr --arg name "$1" --argjson known "$known" --slurpfile usual usual --slurpfile brief brief '
    ($brief + $usual | map(select(.reliable and (.complete | not)))) as $given
    | "| \($name) | \($known) | \($usual | map(.estimate / $known - 1 | fabs * 100) | max | round)%"
      + " | \($given | map(select(.low <= $known and $known <= .high)) | length) of \($given | length) |"'
}

section_estimate() {
  echo "| draft | solutions | worst error of 5 | intervals that held |"
  echo "| --- | --- | --- | --- |"
  # Felgenhauer and Jarvis; McKay and Wanless. The digits of one house are alike until a clue parts them.
  estimates "empty 9x9" 6.670903752e21 "size: 9"
  estimates "Latin squares 8x8" 1.087760325e20 "size: 8\nboxes: none"
  estimates "Latin squares 11x11" 7.769668362e47 "size: 11\nboxes: none"
  estimates "a thermometer and a cage" "$(jq -n '6.670903752e21 * (12 * 24) / 362880')" \
    "size: 9\nthermo: r1c1-r1c5\ncage: r1c6-r1c9 = 20"
  local lines="size: 9\nthermo: r1c1-r1c5\nthermo: r9c9-r5c9\nwhispers: r3c1-r7c5\nrenban: r5c1-r9c1\nrenban: r2c6-r2c9\n"
  local sums="cage: r3c7 r3c8 r4c8 = 21\ncage: r8c3 r8c4 r9c3 r9c4 = 13\narrow: r5c5 -> r4c5 r3c5 r3c4\narrow: r7c7 -> r6c7 r5c7\n"
  estimates "lines" "" "${lines}whispers: r3c9-r3c4\nthermo: r8c2-r8c7\nrenban: r4c4-r4c8"
  estimates "sums and lines" "" "$lines${sums}cage: r6c2 r7c2 r7c3 = 20"
}

(($#)) || set -- solve growth setter scale estimate thirteen
for section; do "section_$section"; done
