id: dot-stranded
name: A line would be stranded
tier: basics
family: Lines at a dot
rank: 0
aka: [loose end]
why: A loop has no ends, so a line that arrives at a dot must leave it again.
spot: The end of a line with crosses, or the border, on every other side.
match: |
  +   +   +
    . | .
  + x + x +
    . x .
  +   +   +
then: [contradiction]
say: The line that arrives at $Dr2c2 has no way on, but the loop has no loose ends.
brief: but that strands the line at $Dr2c2
example:
  board: |
    +   +   +
      . | .
    + x + x +
      . x .
    +   +   +
  then: [contradiction]
near-miss:
  board: |
    +   +   +
      . | .
    + x +   +
      . x .
    +   +   +
  then: [contradiction]
  comment: One edge at the dot is still open, so the line can go on.
