# shellcheck shell=sh
# Sourced by the scripts that make packages, from the project's root.

VERSION=$(sed -n '/^version = /{s/.*"\(.*\)"/\1/p;q;}' Cargo.toml)
BUILDS=$(realpath -m "${CARGO_TARGET_DIR:-target}")
# Packages take their dates from the last commit.
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
export VERSION BUILDS SOURCE_DATE_EPOCH
umask 022

empty_folder() {
    rm -rf "$1"
    mkdir -p "$1"
}

# Fills folder $2 with what every package for target $1 holds beside its programs.
# Further arguments choose Cargo's features. WEB_PAGE may name a page that is built already.
add_page_and_licences() {
    page=${WEB_PAGE:-$(tools/build-web)}
    install -m 644 "$page" "$2/happy-gomoku.html"
    licences=$2/LICENCES.txt licensed=$1
    shift 2
    cargo tools licences "$licensed" "$@" >"$licences"
}

# Adds standard input to the licences in folder $1, under the heading $2.
add_licence() {
    rule=$(printf '%078d' 0 | tr 0 =)
    printf '\n%s\n%s\n%s\n\n%s\n' "$rule" "$2" "$rule" "$(cat)" >>"$1/LICENCES.txt"
}

settle_dates() {
    find "$1" -exec touch --no-dereference --date "@$SOURCE_DATE_EPOCH" {} +
}
