id: dot-dead-end
name: A dead end
tier: basics
family: Lines at a dot
rank: 20
routine: true
aka: [no way out]
why: >-
  A line into this dot could not leave again, because every other edge there is a cross or off the
  grid.
spot: Look for a dot with three crosses, or with two on the border.
match: |
  +   +   +
    . x .
  + x +   +
    . x .
  +   +   +
then: |
  +   +   +
    . x .
  + x + x +
    . x .
  +   +   +
say: A line into $Dr2c2 would have no way out, so $then.
brief: a dead end rules out $edges
example:
  board: |
    +   +   +
      . x .
    + x +   +
      . x .
    +   +   +
  then: [cross Hr2c2]
near-miss:
  board: |
    +   +   +
      . x .
    + x +   +
      .   .
    +   +   +
  then: [cross Hr2c2]
  comment: Two edges are open, so the loop could come in by one and leave by the other.
