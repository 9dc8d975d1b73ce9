id: two-three-round-corner
name: A 2 and a 3 round a corner
tier: patterns
family: Sealed corners
rank: 40
aka: [diagonal 2 and 3 across a grid corner]
why: >-
  A gap on the far side of the 3 would fill both dots that it shares with the corner cell. The 2
  would lose two sides to those dots, and a third to the wall.
spot: A 2 and a 3 on the two inner sides of a corner cell of the grid.
match: |
  +   +   +   +
    . x .   .
  + x +   +   +
    .   .   3
  + x +   +   +
    .   2   .
  +   +   +   +
then: |
  +   +   +   +
    . x .   .
  + x +   +   +
    .   .   3 |
  + x +   +   +
    .   2   .
  +   +   +   +
say: >-
  If the 3 at $r2c3 had its gap on the $E, it would fill both dots that it shares with $r2c2, and so
  cross the $N and the $E of the 2 at $r3c2. Its $W would then lead along $walls into a dead end,
  which leaves it one side. So $then.
brief: $clues meet round a corner
example:
  board: |
    +   +   +   +   +
      . x .   .   .
    + x +   +   +   +
      .   .   3   .
    + x +   +   +   +
      .   2   .   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Vr2c4]
near-miss:
  board: |
    +   +   +   +   +
      . x .   .   .
    + x +   +   +   +
      .   .   3   .
    + x +   +   +   +
      .   1   .   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Vr2c4]
  comment: A 1 is content with the one side that would be left.
