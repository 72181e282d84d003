# Sourced by .ci/run: puts act, actionlint, zizmor and Chromium on the PATH.

tools="${XDG_CACHE_HOME:-$HOME/.cache}/skill-scorecard-tools"
export PATH="$PATH:$tools/bin"

has() { command -v "$1" >/dev/null; }

if ! has act || ! has actionlint || ! has zizmor; then
  if ! installer=$(command -v micromamba || command -v conda); then
    echo 'Install act, actionlint and zizmor, or micromamba or conda so that this script can.' >&2
    exit 1
  fi
  rm -rf "$tools"
  "$installer" create --yes --quiet --prefix "$tools" --override-channels --channel conda-forge \
    act actionlint zizmor
fi

if ! has chromium; then
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null
fi
