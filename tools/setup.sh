# shellcheck shell=sh
# Sourced by the other scripts: installs the Debian packages that they need and this machine lacks.

PLAY_PACKAGES='gcc libc6-dev libx11-6 libxcursor1 libxinerama1'
TEST_PACKAGES='xvfb xdotool xclip x11-utils x11-xserver-utils openbox procps
    pulseaudio pulseaudio-utils libasound2-plugins fonts-lxgw-wenkai ibus ibus-libpinyin'

is_installed() {
    dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# Takes package names, separated by white space.
install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian. If a step fails, install your system's equivalents of: $1" >&2
        return
    fi
    wanted=$1
    set --
    for package in $wanted; do
        is_installed "$package" || set -- "$@" "$package"
    done
    [ $# -gt 0 ] || return 0

    if [ "$(id -u)" -eq 0 ]; then
        as_root='env'
    elif command -v sudo >/dev/null; then
        as_root='sudo'
    else
        echo "Packages are missing and there is no sudo. As root, run: apt-get install $*" >&2
        return 1
    fi
    echo "Installing $*" >&2
    # One unreachable source should not stop an installation from the others.
    "$as_root" apt-get update -qq >&2 || true
    "$as_root" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends -o DPkg::Lock::Timeout=120 "$@" >&2
}

set_up_for_play() {
    # ALSA's own package changes its name between releases; its plug-ins do not, and bring it along.
    if /sbin/ldconfig -p 2>/dev/null | grep -q 'libasound[.]so[.]2'; then
        install_missing "$PLAY_PACKAGES"
    else
        install_missing "$PLAY_PACKAGES libasound2-plugins"
    fi
}

set_up_for_tests() {
    install_missing "$PLAY_PACKAGES $TEST_PACKAGES"
}
