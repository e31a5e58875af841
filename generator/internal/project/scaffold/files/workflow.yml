# Publishes the guide to GitHub Pages, and marks mistakes on pull requests. "packbook deploy" does not need this file.
# Switch Pages on once: Settings > Pages > Source > GitHub Actions.
name: Guide

on:
  push:
    branches: [main, master]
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
{{- if .Packbook.Name}}
      - uses: &packbook {{.Packbook.Name}}@{{.Packbook.Version}}
{{- else}}
      - uses: &packbook FILL_IN/packbook@main # FILL IN: packbook's own repository on GitHub, as owner/name@version
{{- end}}
        with:
          command: check
{{- with .Config}}
          config: {{quote .}}
{{- end}}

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
      url: {{"${{ steps.guide.outputs.url }}"}}
    steps:
      - uses: actions/checkout@v7
      - uses: *packbook # the same as above
        id: guide
        with:
          command: publish
{{- with .Config}}
          config: {{quote .}}
{{- end}}
