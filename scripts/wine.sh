#!/bin/bash
# Install the Windows wheel under Wine and try it: scripts/wine.sh WHEEL [ARGUMENTS OF PYTHON]
# It needs x86-64 Linux with Wine (on Debian: wine and wine64) and micromamba.
set -euo pipefail
wheel=$(realpath "${1:?Name the win_amd64 wheel that python -m scripts.wheels built.}")
shift
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
[ $# -gt 0 ] || set -- "$root/scripts/try_wheel.py"
for program in wine micromamba; do
    command -v $program >/dev/null || { echo "This needs $program on the PATH." >&2 && exit 1; }
done
python3 "$root/scripts/environment.py" game
home=$root/.venv/wine
export WINEPREFIX="$home/prefix" WINEDEBUG=-all WINEPATH="Z:$home/python/Library/bin"
export WINEDLLOVERRIDES="mscoree,mshtml=;ucrtbase=n,b"

if [ ! -e "$home/ready" ]; then
    rm -rf "$home"
    # Python 3.12 calls a function that Wine 8 lacks.
    micromamba create -q -y -p "$home/python" --platform win-64 -c conda-forge python=3.11
    winecfg -v win10
    # Wine 8 also lacks the source of random bytes that pydantic uses.
    cat >"$home/random.c" <<'C'
char SystemFunction036(void *bytes, unsigned long count);
int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
C
    printf 'LIBRARY advapi32.dll\nEXPORTS\nSystemFunction036\n' >"$home/advapi32.def"
    zig() { (cd "$home" && "$root/.venv/bin/python" -m ziglang "$@"); }
    zig cc -target x86_64-windows-gnu -O2 -c random.c -o random.o
    zig dlltool -m i386:x86-64 -d advapi32.def -l advapi32.lib
    zig lld-link /dll /noentry /export:ProcessPrng random.o advapi32.lib \
        /out:python/bcryptprimitives.dll
    touch "$home/ready"
fi

"$root/.venv/uv/bin/uv" pip install -q --reinstall-package minogram \
    --target "$home/python/Lib/site-packages" --python-platform x86_64-pc-windows-msvc \
    --python-version 3.11 -c "$root/requirements/game.txt" "$wheel"
unset PYTHONDONTWRITEBYTECODE
[ -t 1 ] && exec wine "$home/python/python.exe" "$@"
wine "$home/python/python.exe" "$@" 2>&1 | cat # Wine's Python cannot start with a file as its output
