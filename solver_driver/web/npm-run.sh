#!/usr/bin/env bash
# `npm run`, after installing the page's packages if the lock file is newer than they are.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund >&2
exec npm run --silent "$@"
