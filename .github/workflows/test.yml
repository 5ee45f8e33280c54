name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

# A new Rust brings new lints, which must not hold up a release. release.yml names the same version.
env:
  RUSTUP_TOOLCHAIN: "1.93.1"

jobs:
  # Formatting, lints for every system and for the library alone, and the tests.
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "${{ env.RUSTUP_TOOLCHAIN }}" --no-self-update
      - run: .ci/run

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "${{ env.RUSTUP_TOOLCHAIN }}" --no-self-update
      - run: cargo test --locked

  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.89 --profile minimal --no-self-update
      - run: cargo +1.89 check --locked --all-targets
