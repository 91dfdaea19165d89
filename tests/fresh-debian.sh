#!/usr/bin/env bash
# Tries `./run.sh edit`, `./run.sh test` and `./run.sh site` on the last commit, in a new and minimal
# root of each Debian release. It needs root.
# Usage: fresh-debian.sh [RELEASE...]   (default: bookworm trixie)
# If CCACHE_DIR is set, the roots share that compiler cache.
set -euo pipefail
project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
(($#)) || set -- bookworm trixie
"$project/third_party/install.sh" debootstrap git
roots=$(mktemp -d)
trap 'rm -rf --one-file-system "$roots"' EXIT

# Whatever this mounts or starts goes away with its namespaces.
inside() {
  # shellcheck disable=SC2016 # The inner shell expands these.
  unshare --mount --pid --fork --kill-child bash -ec '
    mount -t proc proc "$1/proc"
    mount --rbind /dev "$1/dev"
    if [[ -n ${CCACHE_DIR:-} ]]; then mkdir -p "$CCACHE_DIR" "$1/ccache" && mount --bind "$CCACHE_DIR" "$1/ccache"; fi
    exec chroot "$1" env -i -C /nobodyhome HOME=/root PATH=/usr/local/bin:/usr/sbin:/usr/bin CCACHE_DIR=/ccache \
      NODE_EXTRA_CA_CERTS=/host.crt SSL_CERT_FILE=/host.crt MAMBA_SSL_VERIFY=/host.crt \
      bash -euo pipefail -c "$2"' inside "$root" "$1"
}

try_the_editor() {
  ./run.sh edit --port 7419 >/address.txt &
  until [[ -s /address.txt ]]; do
    kill -0 $!
    sleep 1
  done
  # shellcheck disable=SC2016 # This is JavaScript.
  node -e 'const address = new URL(process.argv[1]);
    const asked = { method: "POST", headers: { Authorization: `Bearer ${address.searchParams.get("token")}` },
      body: JSON.stringify({ command: "count", puzzle: "size: 4\nrules: classic" }) };
    Promise.all([fetch(address), fetch(new URL("api/answer", address), asked)].map(async (got) => (await got).text()))
      .then(([page, answer]) => process.exit(page.includes("main.js") && answer.includes(`"count":288`) ? 0 : 1))' \
    "$(</address.txt)"
}

for release; do
  root=$roots/$release
  debootstrap --variant=minbase "$release" "$root" >/dev/null
  # The root reaches the network as this machine does.
  apt-config dump Acquire >"$root/etc/apt/apt.conf.d/99host"
  cp /etc/hosts "$root/etc/hosts"
  cp /etc/ssl/certs/ca-certificates.crt "$root/host.crt"
  git -C "$project" archive --prefix=nobodyhome/ HEAD | tar -x -C "$root"

  inside "$(declare -f try_the_editor); try_the_editor"
  echo "$release: ./run.sh edit works, after $((SECONDS / 60)) min"
  inside "./run.sh test --progress"
  echo "$release: ./run.sh test passes, after $((SECONDS / 60)) min"
  # The manual asks for this one program before the site is built.
  cp "$(command -v micromamba)" "$root/usr/local/bin"
  inside "./run.sh site && ./run.sh test -R Script.site"
  echo "$release: ./run.sh site works, after $((SECONDS / 60)) min"
  rm -rf --one-file-system "$root"
done
