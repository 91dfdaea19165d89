#!/usr/bin/env bash
# Times `candidates` on the corpus drafts from nothing, and with the carryover of each draft without
# its last line. Only the JSON interface takes one, so this asks the editor's server.
source "$(dirname "$0")/common.sh"
"$root/third_party/install.sh" curl
[[ -x $NOBODYHOME_BUILD/nobodyhome-edit ]] || "$root/run.sh" edit --help >/dev/null
touch address
nobodyhome edit --no-open --port 0 --jobs 1 >address 2>&1 &
server=$!
trap 'kill "$server" 2>/dev/null; rm -rf "$scratch"' EXIT
until [[ $(<address) =~ (http://[^/]+)/.*token=([[:alnum:]_-]+) ]]; do
  kill -0 "$server" 2>/dev/null || { cat address >&2 && exit 1; }
  sleep 0.1
done
address=${BASH_REMATCH[1]} token=${BASH_REMATCH[2]}

# ask: sends the file `request`, leaves the result in `result` and prints the time in ms.
ask() {
  jq -c '{command: "candidates", time_limit: 10} + .' request |
    curl --silent --fail --noproxy '*' --header "Authorization: Bearer $token" --json @- --output events \
      --write-out '%{time_total}' "$address/api/answer" >seconds
  jq 'select(.answer).answer.result' events >result
  jq --slurpfile seconds seconds 'if .complete then 1000 * $seconds[0] else 20000 end' result
}

while read -r record; do
  jq '{puzzle: (.puzzle | rtrimstr("\n") | split("\n")[:-1] | join("\n")), carryover: {}}' <<<"$record" >request
  ask >/dev/null
  jq --argjson record "$record" '{puzzle: $record.puzzle, carryover}' result >request
  with=$(ask)
  mv result carried
  jq '{puzzle}' <<<"$record" >request
  without=$(ask)
  jq -c --slurpfile carried carried "if .complete and \$carried[0].complete and .candidates != \$carried[0].candidates
    then error(\"the candidates differ\") else {with: $with, without: $without} end" result
done <"$corpus/drafts.jsonl" >results

jq -sr "$figures"'map(.without / .with) as $all | map(select(.without < 20000) | .without / .with) as $finished
  | "With a carryover: \($all | geometric_mean | rounded) times as fast by geometric mean, and \($finished | geometric_mean | rounded)"
    + " on the \($finished | length) that finish, from \($finished | min | rounded) to \($finished | max | rounded)."' results
