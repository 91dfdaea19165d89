#!/usr/bin/env bash
# A short piece of work on the static site, in Debian's Firefox and WebKitGTK.
source "$(dirname "$0")/common.sh"
# shellcheck source=third_party/packages.sh
source "$root/third_party/packages.sh"

[[ -d $build/site ]] || {
  echo "skipped: ./run.sh site has not been run"
  exit 77
}
grep -qx ID=debian /etc/os-release || {
  echo "skipped: these browsers are Debian's packages"
  exit 77
}
"$root/third_party/install.sh" "${browser_packages[@]}"
"$root/third_party/conda-package.sh" "$build/geckodriver" geckodriver
"$root/solver_driver/web/build-site.sh" "$build"
# The browsers keep their profiles and caches in the scratch folder.
PATH=$build/geckodriver/bin:$PATH NOBODYHOME_BUILD=$build XDG_CACHE_HOME=$scratch XDG_DATA_HOME=$scratch \
  xvfb-run --auto-servernum --server-args "-screen 0 1400x1000x24" \
  "$root/solver_driver/web/npm-run.sh" test -- --project browsers --output "$scratch/results"
