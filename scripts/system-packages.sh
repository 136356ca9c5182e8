# shellcheck shell=bash
# Installs the system packages that playing, testing or packaging needs, and says so first. Sourced by the other scripts.

# The game opens these when it starts, so no tool can tell from the binary that it needs them.
DEBIAN_RUNTIME=(libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1
    libwayland-egl1)

# Usage: install_missing play|test|package|web|test-web|node|windows|test-windows
install_missing() {
    [[ $(uname) == Linux ]] || return 0
    local -a wanted testing packaging=(python3) web=(clang llvm lame python3) windows=(python3) is_installed install missing=() as_root=()
    if command -v apt-get >/dev/null; then
        wanted=(gcc libc6-dev pkg-config libasound2-dev "${DEBIAN_RUNTIME[@]}")
        testing=(xvfb xdotool sway libegl1 libgl1-mesa-dri fairy-stockfish)
        packaging+=(dpkg-dev git) web+=(python3-venv) windows+=(gcc-mingw-w64-x86-64 nsis)
        is_installed=(has_debian_package)
        install=(env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends)
    elif command -v dnf >/dev/null; then
        wanted=(gcc pkgconf-pkg-config alsa-lib-devel vulkan-loader mesa-vulkan-drivers
            libxkbcommon-x11 libXcursor libXi libXrandr libX11-xcb libwayland-egl)
        testing=(xorg-x11-server-Xvfb xdotool sway)
        windows+=(mingw64-gcc mingw32-nsis)
        is_installed=(rpm --query)
        install=(dnf install --assumeyes)
    elif command -v pacman >/dev/null; then
        wanted=(gcc pkgconf alsa-lib vulkan-icd-loader vulkan-swrast libxkbcommon-x11 libxcursor libxi libxrandr)
        testing=(xorg-server-xvfb xdotool sway)
        web=(clang llvm lame python) packaging=(python) windows=(python mingw-w64-gcc)
        is_installed=(pacman --query)
        install=(pacman --sync --needed --noconfirm)
    else
        echo "No apt, dnf or pacman here. The game needs a C compiler, pkg-config, ALSA's headers and Vulkan." >&2
        return 0
    fi
    case $1 in
    test) wanted+=("${testing[@]}") ;;
    package) wanted+=("${packaging[@]}") ;;
    web) wanted+=("${web[@]}") ;;
    test-web) wanted=(chromium) ;;
    node) wanted=(nodejs npm) ;;
    windows) wanted+=("${windows[@]}") ;;
    test-windows) wanted+=("${testing[@]}" wine) ;;
    esac

    local package
    for package in "${wanted[@]}"; do
        "${is_installed[@]}" "$package" &>/dev/null || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "These system packages are missing, and will now be installed: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    if command -v apt-get >/dev/null; then
        "${as_root[@]}" apt-get update
    fi
    "${as_root[@]}" "${install[@]}" "${missing[@]}"
}

has_debian_package() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1") =~ (^|$'\n')installed ]]
}
