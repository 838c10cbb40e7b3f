# shellcheck shell=sh
# Sourced by the tests that need Debian's files for another processor.

# Unpacks packages $3 of Debian's release $1 for architecture $2, with all that they depend on,
# and prints their folder. Nothing is installed, and this machine's package lists stay as they are.
foreign_root() (
    root=${XDG_CACHE_HOME:-$HOME/.cache}/happy-gomoku/$1-$2-$(echo "$3" | cksum | cut -d' ' -f1)
    if [ ! -f "$root/complete" ]; then
        rm -rf "$root"
        mkdir -p "$root/apt/lists/partial" "$root/apt/archives/partial" "$root/usr/lib"
        ln -s usr/lib "$root/lib"
        : >"$root/apt/status"
        # shellcheck disable=SC2016 # apt expands it.
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -1)
        [ -n "$mirror" ] || { echo "This needs Debian. Run apt-get update first." >&2 && exit 1; }
        echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $1 main" \
            >"$root/apt/sources.list"
        for action in update "install --download-only --no-install-recommends $3"; do
            # shellcheck disable=SC2086 # An action is several words.
            apt-get -qq -o APT::Architecture="$2" -o APT::Architectures="$2" \
                -o APT::Sandbox::User="$(id -un)" -o Dir::State="$root/apt" \
                -o Dir::State::status="$root/apt/status" -o Dir::Cache="$root/apt" \
                -o Dir::Etc::SourceList="$root/apt/sources.list" -o Dir::Etc::SourceParts=- \
                $action >&2 || exit
        done
        for package in "$root"/apt/archives/*.deb; do
            dpkg-deb --fsys-tarfile "$package" | tar -x --keep-directory-symlink -C "$root" || exit
        done
        rm -r "$root/apt"
        touch "$root/complete"
    fi
    echo "$root"
)
