# The other scripts source this file for their shared functions.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
bin=$root/build/release/bin

build_packages=(
    g++ cmake ninja-build libgl-dev libexif-dev libx11-dev pkgconf
    qt6-base-dev qt6-declarative-dev qt6-declarative-dev-tools qt6-multimedia-dev qt6-svg-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
)
mapfile -t -O "${#build_packages[@]}" build_packages <"$root/cmake/runtime-packages.txt"

# Installs those of the given Debian packages that are missing.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        name_missing_tools
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
}

# Names the missing build tools on a system without apt. CMake names any missing part of Qt itself.
name_missing_tools() {
    local tool missing=()
    for tool in c++ cmake ninja; do
        command -v "$tool" >/dev/null || missing+=("$tool")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Missing: ${missing[*]}. Baibian also needs Qt 6.4 or later (base, declarative, multimedia, svg, tools) and libexif." >&2
    exit 1
}

# Builds the given targets, or everything.
build() {
    install_packages "${build_packages[@]}"
    (
        cd "$root"
        [[ -f build/release/build.ninja ]] || cmake --preset release
        cmake --build --preset release ${1:+--target "$@"}
    ) >&2
}
