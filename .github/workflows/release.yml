# Builds the packages of the three systems. For a tag, it attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

defaults:
  run:
    shell: bash

jobs:
  # Debian 12, so that the Linux programs run on an old C library.
  debian:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: linux
            commands: scripts/test && scripts/package
          - system: windows
            commands: scripts/test-windows
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$PWD"
      - run: ${{ matrix.commands }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: target/packages/*

  # Wine is evidence and not proof, so the tests also run on Windows itself.
  windows-tests:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: scripts/test

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: scripts/test
      - run: scripts/package
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: target/packages/*

  release:
    if: github.ref_type == 'tag'
    needs: [debian, windows-tests, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*
        env:
          GH_TOKEN: ${{ github.token }}
