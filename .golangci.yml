version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - misspell
    - revive
    - unconvert
    - unparam
  settings:
    errcheck:
      # A terminal that cannot be written to cannot be told so either.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    misspell:
      ignore-rules: [metre, metres]
  exclusions:
    rules:
      - linters: [revive] # OpenGL's own documents describe these
        path: gfx/render/internal/gl/
        text: "^exported:"
      - linters: [unparam] # the signature is an interface's
        text: \)\.apply - result
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
