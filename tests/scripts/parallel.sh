#!/usr/bin/env bash
# The recipes of docs/scaling.md, with one part of the count killed and then resumed.
source "$(dirname "$0")/common.sh"
needs parallel jq cadical
export PARALLEL_HOME=$scratch PARALLEL=--will-cite

{
  echo "rules: distinct-targets"
  empty_grid 6
} >puzzle.txt

# This stands in for the program, and the first time that it gets part 3 it dies halfway.
mkdir stand-in
cat >stand-in/nobodyhome <<END
#!/usr/bin/env bash
if [[ \$* == *"--part 3/"* ]] && mkdir killed 2>/dev/null; then
  echo '{"count": 1'
  kill -KILL \$\$
fi
exec "$build/nobodyhome" "\$@"
END
chmod +x stand-in/nobodyhome
PATH=$scratch/stand-in:$PATH

exits 1 run_documented scaling.md "## One count"
[[ -d killed ]] || fail "no part was killed"
same "$(run_documented scaling.md "## One count" | tail -n 1)" "8156 solutions"
same "$(awk 'NR > 1' count.log | wc -l)" 9

nobodyhome generate --size 6 --seed 1 --count 30 --rules nobody-home --json >puzzles.jsonl
jq -c '{puzzle}' puzzles.jsonl >puzzles.txt
run_documented scaling.md "## One batch"
same "$(jq -c .solutions answers.jsonl)" "$(jq -c .solutions puzzles.jsonl)"

same "$(run_documented scaling.md "## One puzzle in cubes")" multiple
cp "$instances/nobody-home-9x9.txt" puzzle.txt
same "$(run_documented scaling.md "## One puzzle in cubes")" unique
run_documented scaling.md "## One very hard" | grep -q '^valid'
