name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - run: npm ci
      - run: npm test
      - run: npm run check
      - run: npm run check:package

  action:
    runs-on: ${{ matrix.os }}
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v5

      - name: Audit the clean site
        uses: ./
        with:
          name: clean
          target: fixtures/clean
          fail-on: warn

      - name: Audit the faulty site
        id: faulty
        uses: ./
        continue-on-error: true
        with:
          name: faulty
          target: fixtures/faulty
          compare-with: fixtures/clean

      - name: Check that it failed, and left its reports
        shell: bash
        env:
          PASSED: ${{ steps.faulty.outputs.passed }}
          HTML: ${{ steps.faulty.outputs.html-report }}
          SARIF: ${{ steps.faulty.outputs.sarif-report }}
        run: test "$PASSED" = false && test -s "$HTML" && test -s "$SARIF"
