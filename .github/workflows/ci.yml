# Only the Linux job's script has ever been run, and not on GitHub. The macOS and Windows jobs are untried.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # The tests need Debian's builds of OBS, Chromium and the kernel.
    container: node:22-bookworm
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory '*'
      - run: .ci/run

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - run: npm run setup
      - run: npm run check
      # Tests that need OBS or Linux say that they are skipped.
      - run: npm test
