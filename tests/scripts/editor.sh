#!/usr/bin/env bash
# A setter's work in Chromium, on the page that the program serves.
source "$(dirname "$0")/common.sh"

NOBODYHOME_BUILD=$build "$root/solver_driver/web/npm-run.sh" test -- --project server --output "$scratch/results"
