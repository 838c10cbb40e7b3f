name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # The packages need no newer C library than this system's.
    container:
      image: rust:1.95-bookworm
      options: --init
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - name: Set up the linters and Git
        run: |
          rustup component add clippy rustfmt
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - name: Build and try the packages
        if: github.ref_type == 'tag'
        run: |
          tools/package
          if [ ! -f "target/packages/happy-gomoku-${GITHUB_REF_NAME#v}-linux-x86_64.tar.gz" ]; then
            echo "The tag $GITHUB_REF_NAME does not name the version in Cargo.toml." >&2
            exit 1
          fi
          tools/test-install
          tools/test-arm armv6
          tools/test-windows target/packages/*-setup.exe
          tools/build-site target/packages/happy-gomoku.html target/site
      - uses: actions/upload-artifact@v4
        if: github.ref_type == 'tag'
        with:
          name: packages
          path: target/packages
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        if: github.ref_type == 'tag'
        with:
          path: target/site

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: packages
          path: packages
      - name: Attach the packages to the tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag \
              --notes "What is new: $GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md"
          gh release upload "$GITHUB_REF_NAME" packages/* --clobber

  site:
    # A tag such as v1.0.0-beta leaves the players' copy alone.
    if: github.ref_type == 'tag' && !contains(github.ref_name, '-')
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pages: write
      id-token: write
    concurrency: site
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
      - name: Link to the site from the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          SITE: ${{ steps.deployment.outputs.page_url }}
        run: |
          notes=$(gh release view "$GITHUB_REF_NAME" --json body --jq .body)
          case $notes in *"$SITE"*) exit 0 ;; esac
          printf 'Play in a browser or on a phone: %s\n\n%s\n' "$SITE" "$notes" |
            gh release edit "$GITHUB_REF_NAME" --notes-file -
