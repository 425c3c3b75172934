version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - modernize
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
    - usetesting
  settings:
    errcheck:
      exclude-functions:
        # Nothing useful can be done when the terminal refuses a message.
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        - (io.Closer).Close
        - (*os.File).Close
  exclusions:
    rules:
      # Solution, Part1 and Part2 mean the same in every day.
      - path: ^solutions/
        linters: [revive]
        text: "exported:|unused-parameter:"
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
