version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - forbidigo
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
  settings:
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^(assets\.Open(Around)?|icon\.Library\.(Unrecorded|Languages))$
          msg: an export would lack what is read this way; ask resources.Game
  exclusions:
    presets:
      - std-error-handling
    rules:
      - text: SA5001 # a project is closed even after an error, since it may be half open
        path: ^generator/[^/]+$
      - linters: [forbidigo]
        path: generator/internal/game/(assets|icon|resources)/|_test\.go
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
