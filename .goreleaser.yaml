# "goreleaser release --clean" writes every archive to dist/. On a commit that has no tag, add --snapshot.
version: 2
project_name: packbook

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

checksum:
  name_template: checksums.txt

# The release workflow uploads the archives, so this file needs no repository's address.
release:
  disable: true
