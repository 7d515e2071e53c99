# Tests every change. A tag such as v0.2.0 also builds the jar for all platforms, tries it on each,
# and publishes a release. Started by hand, it does all but publish.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  CARGO_INCREMENTAL: "0"

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 25, cache: gradle }
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cargo/registry
            target
          key: cargo-${{ hashFiles('Cargo.lock') }}
      - run: ./dev test
      - run: .ci/mariadb
      - run: ./dev lint
      - run: ./dev demo
      - name: Compile the shim against the real Paper API
        run: ./dev gradle :java-shim:compileJava -PpaperApi=official

  dist:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 25, cache: gradle }
      - run: sudo apt-get update && sudo apt-get install --yes musl
      - run: ./dev dist
      - run: packaging/check-platforms linux-x86_64 linux-musl-x86_64
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: |
            build/dist
            build/natives
            build/platforms

  platforms:
    needs: dist
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux-aarch64, runner: ubuntu-24.04-arm }
          - { platform: windows-x86_64, runner: windows-2025 }
          - { platform: macos-aarch64, runner: macos-15 }
          - { platform: macos-x86_64, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 21 }
      - uses: actions/download-artifact@v5
        with: { name: dist, path: build }
      - run: packaging/check-platforms ${{ matrix.platform }}

  release:
    if: github.ref_type == 'tag'
    needs: [test, platforms]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with: { name: dist, path: build }
      - name: Gather the jar, the programs and the resource pack
        run: |
          mkdir release
          # This fails if the tag is not the project's version.
          cp "build/dist/rampart-${GITHUB_REF_NAME#v}.jar" release/
          chmod +x build/dist/cli/*/*
          for folder in build/dist/cli/*; do
            zip --junk-paths "release/rampart-cli-$(basename "$folder").zip" "$folder"/*
          done
          build/dist/cli/linux-x86_64/rampart pack release/rampart-resource-pack.zip
      - run: gh release create "$GITHUB_REF_NAME" release/* --generate-notes
