#!/bin/sh
# Install the programs that the tests drive, where that is possible without asking.
# A test whose program is missing skips and says how to get it; in CI that skip fails.
set -u
missing=
need() { # need PROGRAM DEBIAN_PACKAGE...
    program=$1
    shift
    command -v "$program" >/dev/null || missing="$missing $*"
}
need chromium chromium fonts-dejavu-core
need npm nodejs npm
need nginx nginx-light
need openssl openssl
need pgbouncer pgbouncer
need firefox-esr firefox-esr
need WebKitWebDriver webkit2gtk-driver
need xvfb-run xvfb xauth
need pdflatex texlive-latex-base texlive-latex-recommended
[ "$(uname -m)" != x86_64 ] || need qemu-x86_64 qemu-user
ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || need initdb postgresql

if [ -n "$missing" ]; then
    if [ "$(id -u)" = 0 ]; then as_root=; else as_root="sudo -n"; fi
    echo "Installing:$missing" >&2
    # shellcheck disable=SC2086  # both variables are lists of words
    command -v apt-get >/dev/null && $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends $missing >/dev/null ||
        echo "Could not install them, so their tests skip. On Debian: sudo apt install$missing" >&2
fi

tools= # Debian has no packages for these, and only one Python, while a wheel is tested on two
for program in geckodriver actionlint; do
    command -v "$program" >/dev/null || tools="geckodriver actionlint python=3.14"
done
if [ -n "$tools" ]; then
    # shellcheck disable=SC2086  # a list of words
    command -v micromamba >/dev/null &&
        micromamba create -q -y -p .venv/tools -c conda-forge $tools >/dev/null ||
        echo "Some tests skip without $tools. Get them from conda-forge or their makers." >&2
fi
