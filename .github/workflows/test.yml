name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        # GitHub's images come with both browsers, and with npm.
        include:
          - os: ubuntu-latest
            chromium: google-chrome
            firefox: firefox
          - os: macos-latest
            chromium: /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
            firefox: /Applications/Firefox.app/Contents/MacOS/firefox
          - os: windows-latest
            chromium: C:\Program Files\Google\Chrome\Application\chrome.exe
            firefox: C:\Program Files\Mozilla Firefox\firefox.exe
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version: stable
      - run: npm ci
        working-directory: .ci
      # GitHub sets CI, under which a browser test that lacks a tool fails and does not skip.
      - run: go test ./...
        env:
          PACKBOOK_CHROMIUM: ${{ matrix.chromium }}
          PACKBOOK_FIREFOX: ${{ matrix.firefox }}
