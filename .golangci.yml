version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gochecksumtype
    - gocritic
    - intrange
    - modernize
    - nilerr
    - reassign
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  exclusions:
    presets:
      - std-error-handling
    rules:
      - text: SA5001 # a project is closed even after an error, since it may be half open
        path: ^generator/[^/]+$
formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - packbook
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
