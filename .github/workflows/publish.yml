# A push to main publishes the web version. A tag such as v1.0.0 releases the desktop versions.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  pages:
    if: github.ref_type == 'branch'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup default stable
      - uses: actions/cache@v6
        with:
          path: ~/.cache/nimsum
          key: web-${{ hashFiles('Cargo.lock') }}
          restore-keys: web-
      - run: scripts/web --build-only
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5

  desktop:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old system in a container, so that the binary needs only glibc 2.35.
          - { runner: ubuntu-latest, name: linux-x86_64, container: "ubuntu:22.04" }
          - { runner: macos-latest, name: macos-arm64 }
          - { runner: windows-latest, name: windows-x86_64 }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      PACKAGE: nimsum-${{ matrix.name }}
    steps:
      - name: Give the container Git and rustup
        if: matrix.container
        run: |
          apt-get update -qq
          apt-get install -qq --no-install-recommends ca-certificates curl git
          curl -fsS https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup default stable
      - if: runner.os == 'Linux'
        run: source scripts/lib/setup.sh && need_native_libraries
      - run: .github/pack.sh "$PACKAGE"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ env.PACKAGE }}
          path: packed

  release:
    if: github.ref_type == 'tag'
    needs: desktop
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: nimsum-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes nimsum-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
