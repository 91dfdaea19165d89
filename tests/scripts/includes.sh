#!/usr/bin/env bash
# Fails on an include that points the wrong way. docs/architecture.md explains the order.
source "$(dirname "$0")/common.sh"

encoder="base puzzle model rules language presolve cnf formula formats"
declare -A may_include=(
  [base]=""
  [puzzle]="base"
  [model]="base"
  [rules]="base puzzle model"
  [language]="base puzzle model rules"
  [presolve]="base model"
  [cnf]="base model"
  [formula]="base puzzle model rules presolve cnf"
  [dimacs]="base puzzle rules cnf formula formats"
  [formats]="base puzzle model rules language"
  [sat]="base cnf"
  [queries]="$encoder sat"
  [explain]="$encoder sat queries"
  [generate]="$encoder sat queries explain"
  [proof]="$encoder dimacs sat queries"
  [api]="$encoder dimacs sat queries explain generate proof"
  [cli]="base api"
  [server]="base api cli"
  [web]="api"
)

# Prints each such include below a copy of the two source folders.
wrong_includes() {
  local file included from to
  (cd "$1" && grep -rE --exclude-dir=node_modules '^#include ("(encoder|solver_driver)/[a-z]+/|<cadical)' encoder/*/ solver_driver/*/) |
    while IFS=: read -r file included; do
      from=$(cut -d/ -f2 <<<"$file")
      to=sat
      [[ $included != *cadical* || $from == sat ]] || to=cadical
      [[ $included == *cadical* ]] || to=$(cut -d/ -f2 <<<"$included")
      [[ " $from ${may_include[$from]:-} " == *" $to "* ]] || echo "$file: $included"
    done
}

same "$(wrong_includes "$root")" ""

mkdir -p encoder/model solver_driver/api
echo '#include "encoder/rules/rule.hpp"' >encoder/model/wrong.hpp
echo '#include <cadical.hpp>' >solver_driver/api/wrong.hpp
same "$(wrong_includes . | wc -l)" 2
