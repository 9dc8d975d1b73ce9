id: sealed-one
name: A 1 in a corner
name-at-crosses: A 1 with a sealed corner
tier: patterns
family: Sealed corners
rank: 10
aka: [corner 1, 1 diagonal to a 0]
why: >-
  At a sealed corner the two sides are both lines or both crosses, and a 1 cannot afford two. Which
  of its other sides is the line stays open.
spot: >-
  A 1 in a corner of the grid, diagonally next to a 0, or with two crosses pointing away from one of
  its dots.
match: |
  +   +   +
    . x .
  + x +   +
    .   1
  +   +   +
then: |
  +   +   +
    . x .
  + x + x +
    . x 1
  +   +   +
say: >-
  The $NW corner of the 1 at $r2c2 is sealed by $walls, so the two sides there are both lines or
  both crosses. A 1 cannot afford two, so $its.
brief: $clues cannot use its sealed corner
example:
  board: |
    +   +   +   +
      . x .   .
    + x +   +   +
      .   1   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [cross Hr2c2, cross Vr2c2]
near-miss:
  board: |
    +   +   +   +
      . x .   .
    +   +   +   +
      .   1   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [cross Hr2c2, cross Vr2c2]
  comment: The loop could arrive from the left and go on along one side of the 1.
