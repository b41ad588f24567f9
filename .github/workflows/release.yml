# Builds the program, the wheels and the npm package. A tag such as v0.2.0 also drafts a release
# that holds them. Nothing is sent to a package registry.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

# Fixed, so that a tag is built alike each time.
env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  version:
    name: Check that the tag names the version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: github.ref_type == 'tag'
        run: |
          if ! grep --quiet --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml; then
            echo "::error::Cargo.toml does not have the version of the tag $GITHUB_REF_NAME"
            exit 1
          fi

  native:
    name: Program and wheel for ${{ matrix.os }}
    needs: version
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      # Under Git Bash, `tar` would be GNU's, which cannot write a zip file.
      - name: Build the program
        shell: pwsh
        run: cargo xtask dist
      - name: Try the program
        run: |
          target/release/saolei arena --size expert --first-click safe --games 100 --json \
            -- "$PWD/target/release/saolei" solve --stream | jq --exit-status '.forfeits == 0 and .difference == 0'
      # On Linux this builds in a container, for older systems than the runner's. It has a folder of
      # its own, since what was built above needs the runner's C library.
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          maturin-version: v1.17.1
          rust-toolchain: ${{ env.RUSTUP_TOOLCHAIN }}
          manylinux: "2014"
          args: --release --manifest-path bindings/python/Cargo.toml --target-dir wheel-target --out wheels
      - name: Test the wheel against the program
        env:
          SAOLEI: ${{ github.workspace }}/target/release/saolei
        run: |
          python -m pip install wheels/*.whl gymnasium pillow pytest
          pytest bindings/python/tests
          cp wheels/*.whl dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist
          if-no-files-found: error

  oldest:
    name: Install from the git URL, with the oldest Python and libraries
    needs: version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: |
          python -m pip install 'numpy==1.23.*' 'gymnasium==1.1.*' pytest \
            "git+file://$GITHUB_WORKSPACE@$GITHUB_SHA#subdirectory=bindings/python"
          pytest bindings/python/tests/test_{readme,gym,package}.py

  crates:
    name: Package the crates, and check their released API
    needs: version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: cargo check --locked --package saolei-compat --no-default-features
      - run: cargo check --locked --package saolei-compat
      - run: cargo package --locked --package=saolei{,-rules,-solver,-formats,-clicks,-scan,-api,-answers}

  npm:
    name: npm package
    needs: version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update --target wasm32-unknown-unknown
      - run: cargo xtask packages js
      - name: Try the package
        working-directory: ${{ runner.temp }}
        run: |
          npm install "$GITHUB_WORKSPACE"/dist/*.tgz
          node --input-type=module --eval '
            import assert from "node:assert";
            import { solve } from "saolei";
            assert.deepEqual(solve(["...", "121"], { mines: 2 }).safe, [[1, 0]]);'
      - uses: actions/upload-artifact@v4
        with:
          name: npm
          path: dist
          if-no-files-found: error

  draft:
    name: Draft the release
    if: github.ref_type == 'tag'
    needs: [native, oldest, crates, npm]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Add checksums
        working-directory: dist
        run: sha256sum saolei-* > SHA256SUMS
      # A second run replaces the files of the draft, but never those of a published release.
      - name: Draft it
        run: |
          case "$(gh release view "$GITHUB_REF_NAME" --json isDraft --jq .isDraft || true)" in
            true) gh release upload "$GITHUB_REF_NAME" dist/* --clobber ;;
            false) echo "::error::$GITHUB_REF_NAME is published already" && exit 1 ;;
            *) gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --verify-tag ;;
          esac
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
