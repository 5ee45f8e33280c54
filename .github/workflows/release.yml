name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

# test.yml, and the container below, name the same version.
env:
  RUSTUP_TOOLCHAIN: "1.93.1"

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: Compare the tag with the version in Cargo.toml
        run: |
          package_id=$(cargo pkgid)
          version=${package_id##*[@#]}
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but the version is $version." >&2
            exit 1
          fi

  test:
    needs: version
    uses: ./.github/workflows/test.yml

  package:
    needs: version
    strategy:
      matrix:
        include:
          - { target: x86_64-unknown-linux-musl, os: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-musl, os: ubuntu-24.04 }
          # Debian 13 has a MinGW that Rust supports, and whose runtime our notices are for.
          - { target: x86_64-pc-windows-gnu, os: ubuntu-24.04, container: "rust:1.93.1-trixie" }
          - { target: aarch64-apple-darwin, os: macos-26 }
          - { target: x86_64-apple-darwin, os: macos-26 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      - if: ${{ !matrix.container }}
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update
      - if: matrix.container
        run: apt-get update && apt-get install --yes gcc-mingw-w64-x86-64 zip
      - run: .ci/package ${{ matrix.target }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: target/archives/*
          if-no-files-found: error

  start-on-windows:
    needs: package
    runs-on: windows-2025
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: x86_64-pc-windows-gnu
      - name: Play a game with the program from the archive
        shell: pwsh
        run: |
          Expand-Archive (Get-Item *.zip) unpacked
          $program = (Get-Item unpacked/*/connections.exe).FullName
          # The runner has MinGW's libraries on its PATH, and a player has not.
          $env:PATH = "$env:SystemRoot\System32"
          $said = 'd6', 'b2', 'f6', 'j2', 'e5', 'b10', 'e7' | & $program play --plain --lang en
          $said
          if ($LASTEXITCODE -ne 0 -or -not ($said -match 'Red wins by enclosure')) { exit 1 }

  publish:
    needs: [test, start-on-windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: archives
          merge-multiple: true
      # Given the files, gh drafts the release, uploads them, and only then publishes it.
      - run: gh release create "$GITHUB_REF_NAME" archives/* --verify-tag --notes ""
