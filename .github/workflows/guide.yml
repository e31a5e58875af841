# Publishes this repository's guide to GitHub Pages, and marks mistakes on pull requests.
# docs/github-pages.md says how to switch Pages on.
name: Guide

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with:
          command: check

  publish:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.guide.outputs.url }}
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        id: guide
        with:
          command: publish
