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
          - { runner: ubuntu-24.04, platform: linux-x86_64 }
          - { runner: ubuntu-24.04-arm, platform: linux-arm64 }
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
    steps:
      - uses: actions/checkout@v6
      - name: Build
        run: |
          rustup toolchain install 1.95 --profile minimal
          cargo +1.95 install --locked --path . --root installed
          mkdir "$PACKAGE" packed
          cp installed/bin/* "$PACKAGE"
      - name: Put Python beside it
        env:
          GH_TOKEN: ${{ github.token }}
        run: scripts/bundle-python "$PACKAGE"
      - name: Check that it serves the three games
        run: scripts/check-serving "$PACKAGE/podhradi"
      - name: Check that it confines bots, with that Python
        run: scripts/check-confinement "$PACKAGE/podhradi"
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Try the forbidden things, with an installed Python
        run: cargo +1.95 test --locked --release --test cli sandbox::forbidden
      - name: Gather the libraries' licences
        run: |
          npm ci
          scripts/gather-licences > LICENSE-LIBRARIES
      - name: Pack
        run: |
          cp README*.md LICENSE-* "$PACKAGE"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "packed/$PACKAGE.zip" "$PACKAGE"
          else
            tar -czf "packed/$PACKAGE.tar.gz" "$PACKAGE"
          fi
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: "1.95"
          # In a container with an old C library, so that the wheel runs on older systems too.
          manylinux: 2_28
          # The container lacks npm, with which the build fetches the editor.
          before-script-linux: dnf module install -y nodejs:20
          docker-options: -e PODHRADI_CANARY
          args: --release --locked --out wheels
      - name: Check that neither holds the environment of its build
        run: scripts/check-canary installed/bin/* wheels/*.whl
      - name: Check that the wheel installs and plays
        run: |
          scripts/check-wheel wheels/*.whl
          cp wheels/*.whl packed
      - name: Pack the Python package's source
        if: matrix.platform == 'linux-x86_64'
        run: pipx run maturin sdist --out packed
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
