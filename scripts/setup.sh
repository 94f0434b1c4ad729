# Shared by the other scripts: installs what is missing, and builds.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(
    g++ cmake ninja-build ccache libboost-dev libeigen3-dev
    qt6-base-dev qt6-charts-dev qt6-svg-dev libqt6opengl6-dev libgl-dev libxkbcommon-dev libxcb1-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins
    fonts-noto-core fonts-noto-cjk
)

bench_packages=(libbenchmark-dev libchipmunk-dev xvfb xauth)

# need PACKAGE...: installs the Debian packages that are missing.
need() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "There is no apt here, so nothing is installed. Carom needs a C++20 compiler, CMake 3.22, Ninja," >&2
        echo "Boost's headers, Eigen, Qt 6.4 or later (Widgets, Charts, Svg, Test, Linguist tools, translations) and a Chinese font." >&2
        echo "On Debian these are: $*" >&2
        echo "Going on with the Qt that CMake finds; CMAKE_PREFIX_PATH points it to another." >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        command -v sudo >/dev/null || { echo "That needs root or sudo. Ask your administrator to install them." >&2; exit 1; }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    # A fresh machine may be busy with its automatic updates.
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600 install -y -qq \
        --no-install-recommends "${missing[@]}" >&2
}

# build PRESET [TARGET]: its output goes to standard error, so that the program's own can be piped.
build() (
    cd "$root"
    local strict=${CAROM_STRICT:+ON}
    cmake --preset "$1" --log-level=WARNING -DCAROM_WARNINGS_AS_ERRORS="${strict:-OFF}" >/dev/null
    cmake --build --preset "$1" --parallel "$(cores)" ${2:+--target "$2"} >&2
)

cores() {
    getconf _NPROCESSORS_ONLN
}
