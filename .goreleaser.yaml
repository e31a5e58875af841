# "goreleaser release --clean" writes every archive to dist/. On a commit that has no tag, add --snapshot.
version: 2
project_name: packbook

# Vendoring gathers the licences of the libraries, which must go with the binaries.
before:
  hooks:
    - go mod vendor -o .libraries

builds:
  - main: ./cmd/packbook
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath, -buildvcs=true] # the latter gives "packbook version" the tag
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - name_template: 'packbook_{{ .Version }}_{{ replace .Os "darwin" "macos" }}_{{ .Arch }}'
    formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - README*
      - docs/*
      - src: themes/default/fonts/OFL.txt
        dst: LICENSE-font.txt
      - src: .libraries/**/{LICENSE,COPYING,License}*
        dst: licenses

checksum:
  name_template: checksums.txt

# The release workflow uploads the archives, so this file needs no repository's address.
release:
  disable: true
