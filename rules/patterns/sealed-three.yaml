id: sealed-three
name: A 3 in a corner
name-at-crosses: A 3 with a sealed corner
tier: patterns
family: Sealed corners
rank: 10
aka: [corner 3, diagonal 0 and 3]
why: >-
  At a sealed corner the loop either turns round the cell or stays away, so the two sides there are
  both lines or both crosses. A 3 cannot spare two sides.
spot: >-
  A 3 in a corner of the grid, diagonally next to a 0, or with two crosses pointing away from one of
  its dots.
match: |
  +   +   +
    . x .
  + x +   +
    .   3
  +   +   +
then: |
  +   +   +
    . x .
  + x +---+
    . | 3
  +   +   +
say: >-
  The $NW corner of the 3 at $r2c2 is sealed by $walls, so the two sides there are both lines or
  both crosses. A 3 cannot spare two, so $its.
brief: $clues takes its sealed corner
example:
  board: |
    +   +   +   +
      . x .   .
    + x +   +   +
      .   3   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [line Hr2c2, line Vr2c2]
near-miss:
  board: |
    +   +   +   +
      . x .   .
    +   +   +   +
      .   3   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [line Hr2c2, line Vr2c2]
  comment: >-
    One cross does not seal the corner: the loop could arrive from the left and use just one side.
