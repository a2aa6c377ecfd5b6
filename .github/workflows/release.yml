# Pushing a tag such as v1.2.3 builds the app and an archive for each platform, and attaches them to
# a draft release. Running this by hand, with the box ticked, publishes the app to GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:
    inputs:
      pages:
        description: Publish the app to GitHub Pages
        type: boolean
        default: false

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  app:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag names this version
        if: github.event_name == 'push'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo xtask web
      - uses: actions/upload-artifact@v5
        with:
          name: app
          path: target/web/crossbox.html
          if-no-files-found: error

  archive:
    needs: app
    strategy:
      fail-fast: false
      matrix:
        # A program needs a C library at least as new as its builder's, so the Linux ones are old.
        runner: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          name: app
          path: target/web
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo xtask fixtures
      - run: cargo xtask dist --app target/web/crossbox.html
      - uses: actions/upload-artifact@v5
        with:
          name: archive-${{ matrix.runner }}
          path: target/dist/crossbox-*-*
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --draft --verify-tag --title "crossbox $GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pages:
    if: inputs.pages
    needs: app
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: app
          path: site
      - run: cp site/crossbox.html site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v4
