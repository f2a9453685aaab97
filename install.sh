#!/bin/sh
# Install or upgrade Twenty-Four on a Debian server: sudo sh install.sh 24.school.example
set -eu
export PATH="/usr/sbin:/usr/bin:/sbin:/bin" DEBIAN_FRONTEND=noninteractive
if ! command -v python3 >/dev/null; then
    [ "$(id -u)" = 0 ] || { echo "Run this as root: sudo sh install.sh $*" >&2; exit 1; }
    echo "Installing Python."
    { apt-get -qq update && apt-get -qq install --no-install-recommends python3; } >/dev/null
fi
# Without a change of folder, so that the paths in the options keep their meaning.
# PYTHONSAFEPATH, or Python would prefer the current folder's code, which may be an older checkout's.
PYTHONSAFEPATH=1 PYTHONPATH="$(dirname "$0")" exec python3 -B -u -m tools.install "$@"
