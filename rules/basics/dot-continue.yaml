id: dot-continue
name: A line must go on
tier: basics
family: Lines at a dot
rank: 20
routine: true
aka: [forced continuation, only way out]
why: >-
  The loop has no loose ends, so a line that arrives at a dot leaves by the only edge that is open.
spot: Look at both ends of every path, above all along the border.
brief: the loop must go on along $edges
shapes:
  - match: |
      +   +   +
        . x .
      +---+   +
        . x .
      +   +   +
    then: |
      +   +   +
        . x .
      +---+---+
        . x .
      +   +   +
    say: The line at $Dr2c2 can only go straight on, so $then.
  - match: |
      +   +   +
        . x .
      +---+ x +
        .   .
      +   +   +
    then: |
      +   +   +
        . x .
      +---+ x +
        . | .
      +   +   +
    say: The line at $Dr2c2 has only one way to turn, so $then.
example:
  board: |
    +   +   +
      . x .
    +---+   +
      . x .
    +   +   +
  then: [line Hr2c2]
near-miss:
  board: |
    +   +   +
      . x .
    +---+   +
      .   .
    +   +   +
  then: [line Hr2c2]
  comment: The line has two ways on, so neither is certain yet.
