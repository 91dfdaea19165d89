#!/usr/bin/env bash
# The installed program and libraries work outside the checkout, from `cmake --install` and the .deb.
source "$(dirname "$0")/common.sh"
needs cpack dpkg-deb dpkg-shlibdeps

cmake --install "$build" --prefix installed >/dev/null
cpack --config "$build/CPackConfig.cmake" -B package >/dev/null
dpkg-deb --extract package/nobodyhome_*.deb unpacked
cp -r "$root/tests/package" client
# The client must find the same dependencies as the build did.
others=$(sed -n 's/^CMAKE_PREFIX_PATH:[A-Z]*=//p' "$build/CMakeCache.txt")

for prefix in "$scratch/installed" "$scratch/unpacked/usr"; do
  same "$("$prefix/bin/nobodyhome" solve "$prefix/share/doc/nobodyhome/instances/nobody-home-9x9.txt" | tail -n 1)" unique
  if [[ -x $build/nobodyhome-edit ]]; then
    "$prefix/bin/nobodyhome" edit --no-open --port 0 >address.txt &
    timeout 20 bash -c 'until grep -q token address.txt; do sleep 0.1; done' || true
    page=$(node -e 'fetch(process.argv[1]).then(async (page) => console.log(await page.text()))' "$(<address.txt)") || true
    kill $!
    rm address.txt
    [[ $page == *main.js* ]] || fail "the installed editor serves no page"
  fi
  rm -rf client/build
  cmake -S client -B client/build -DCMAKE_PREFIX_PATH="$prefix;$others" >/dev/null
  cmake --build client/build >/dev/null
  same "$(client/build/client)" "unique, clued digit 2"
done

# Each of these is a promise to keep.
same "$(cd installed/include/nobodyhome && echo *)" "error.hpp solution.hpp solve.hpp sudoku.hpp verdict.hpp"
