#!/usr/bin/env bash
# Fails on an include that points the wrong way. docs/architecture.md explains the order.
source "$(dirname "$0")/common.sh"

puzzle="base model puzzle rules"
declare -A may_include=(
  [include]=""
  [base]=""
  [model]="base"
  [puzzle]="base model"
  [rules]="base model puzzle"
  [language]="$puzzle"
  [document]="$puzzle"
  [formats]="$puzzle language document"
  [presolve]="base model"
  [cnf]="base model"
  [formula]="$puzzle presolve cnf"
  [dimacs]="$puzzle document formats cnf formula"
  [facade]="$puzzle document formats formula dimacs"
  [sat]="base cnf"
  [cp]="base model presolve"
  [search]="$puzzle cnf formula sat cp"
  [queries]="$puzzle language formats facade cnf formula sat search"
  [explain]="$puzzle presolve formula sat cp search"
  [fog]="$puzzle document formats formula sat explain"
  [generate]="$puzzle formula search queries explain"
  [proof]="$puzzle document formats cnf formula dimacs sat queries"
  [report]="$puzzle document formats queries explain fog"
  [api]="$puzzle language document formats dimacs sat search queries explain fog generate proof report"
  [cli]="base formats api"
  [server]="base api cli"
  [web]="api"
)

# Searches the sources below a copy of the two source folders.
sources_matching() {
  (cd "$1" && grep -rE --exclude-dir=node_modules --include='*.[ch]pp' --include='*.inc' "$2" \
    encoder/*/ solver_driver/*/) || true
}

wrong_includes() {
  local file included from to
  sources_matching "$1" '^ *# *include *["<](encoder/|solver_driver/|cadical|.*\.\./)' |
    while IFS=: read -r file included; do
      from=$(cut -d/ -f2 <<<"$file")
      to=$(cut -d/ -f2 <<<"$included")
      [[ $included != *cadical* || $included == *solver_driver/* ]] || to=cadical
      [[ $included != *../* ]] || to=relative
      [[ $from != sat || $to != cadical ]] || continue
      [[ " $from ${may_include[$from]:-} " == *" $to "* ]] || echo "$file: $included"
    done
}

# These would let a folder hold a type that it may not include, and another take it out again.
hidden_types() {
  sources_matching "$1" 'std::any\b|(dynamic|reinterpret|_pointer)_cast<|static_cast<(const )?[A-Z][A-Za-z:]*[&*]>'
}

# So would declaring a type that another folder defines. Only the installed Sudoku hides its data.
foreign_declarations() {
  local file declaration name
  sources_matching "$1" '^ *(class|struct) \w+;' | grep -v '^encoder/include/nobodyhome/sudoku.hpp' |
    while IFS=: read -r file declaration; do
      name=${declaration##* }
      grep -rqE "(class|struct) (\w+::)*${name%;}( final)?( :.*)? \{" "$1/$(cut -d/ -f1,2 <<<"$file")" ||
        echo "$file: $declaration"
    done
}

faults() {
  wrong_includes "$1"
  hidden_types "$1"
  foreign_declarations "$1"
}

same "$(faults "$root")" ""

mkdir -p encoder/model solver_driver/api
cat >encoder/model/wrong.hpp <<'END'
#include "encoder/rules/catalog.hpp"
#include <encoder/puzzle/rule.hpp>
#include "../rules/catalog.hpp"
#include <cadical.hpp>
struct Rule;
std::any rule;
const auto& own = static_cast<const Derived&>(base);
END
same "$(faults . | wc -l)" 7
