version: "2"
run:
  build-tags: [webkit]
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - lll
    - misspell
    - revive
    - unconvert
    - unparam
  settings:
    errcheck:
      # A terminal that cannot be written to cannot be told so either.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    lll:
      line-length: 160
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
  enable: [gci, gofmt]
  settings:
    gci:
      sections: [standard, default, localmodule]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
