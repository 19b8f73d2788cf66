# Builds the downloads and wheels, and drafts a release. This workflow has not been run yet.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, platform: linux-x86_64, image: manylinux_2_28_x86_64 }
          - { runner: ubuntu-24.04-arm, platform: linux-arm64, image: manylinux_2_28_aarch64 }
          - { runner: macos-latest, platform: macos-arm64 }
          - { runner: macos-15-intel, platform: macos-x86_64 }
          - { runner: windows-latest, platform: windows-x86_64 }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      PACKAGE: podhradi-${{ github.ref_name }}-${{ matrix.platform }}
      PODHRADI_CANARY: canary-${{ github.run_id }}
      RUSTUP_TOOLCHAIN: "1.95"
      # Otherwise the C libraries are compiled for the runner's own macOS.
      MACOSX_DEPLOYMENT_TARGET: "11.0"
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Build the program and the wheel
        if: runner.os != 'Linux'
        run: scripts/build-release built
      - name: Build the program and the wheel with an old C library, so that they start on older systems
        if: runner.os == 'Linux'
        run: |
          docker run --rm --volume "$PWD:/source" --workdir /source \
            --env PODHRADI_CANARY --env RUSTUP_TOOLCHAIN --env CARGO_TARGET_DIR=/tmp/target \
            quay.io/pypa/${{ matrix.image }} bash -euo pipefail -c '
              # The build fetches the editor with npm.
              dnf module install -y nodejs:20
              curl --proto =https -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal --default-toolchain "$RUSTUP_TOOLCHAIN"
              export PATH="$HOME/.cargo/bin:/opt/python/cp313-cp313/bin:$PATH"
              scripts/build-release built'
      - name: Put the download together
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          mkdir "$PACKAGE" packed
          cp built/*.whl packed
          cp built/bin/* LICENSE-* "$PACKAGE"
          cp docs/hosts/download.txt "$PACKAGE/README.txt"
          echo "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/tree/$GITHUB_REF_NAME#manual" >> "$PACKAGE/README.txt"
          scripts/bundle-python "$PACKAGE"
      - name: Check that its version is the tag's
        if: github.ref_type == 'tag'
        run: test "$("$PACKAGE/podhradi" --version)" = "podhradi ${GITHUB_REF_NAME#v}"
      - name: Check that it needs no newer C library
        if: runner.os == 'Linux'
        run: scripts/check-glibc 2.28 "$PACKAGE/podhradi" "$PACKAGE/python/bin/python3"
      - name: Check that it holds the libraries' licences
        run: scripts/check-licences "$PACKAGE/LICENSE-LIBRARIES"
      - name: Check that it serves the three games and the editor
        run: scripts/check-serving "$PACKAGE/podhradi"
      - name: Check that it confines bots, with its own Python
        run: scripts/check-confinement "$PACKAGE/podhradi"
      - name: Check that the wheel installs and plays
        run: scripts/check-wheel packed/*.whl
      - name: Check that neither holds the environment of its build
        run: scripts/check-canary "$PACKAGE"/podhradi* packed/*.whl
      - name: Try the forbidden things, with an installed Python
        run: cargo test --locked --release --test cli sandbox::forbidden
      - name: Pack the download
        run: |
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "packed/$PACKAGE.zip" "$PACKAGE"
          else
            tar -czf "packed/$PACKAGE.tar.gz" "$PACKAGE"
          fi
      - name: Add the Python package's source
        if: matrix.platform == 'linux-x86_64'
        run: cp built/*.tar.gz packed
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.platform }}
          path: packed/*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: packed
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          cd packed
          sha256sum -- * > ../SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes -- * ../SHA256SUMS
