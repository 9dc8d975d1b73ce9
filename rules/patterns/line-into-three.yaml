id: line-into-three
name: A line runs into a 3
tier: patterns
family: Ways in and out
rank: 20
aka: [loop reaching a 3, incident line]
why: >-
  With a line already at that dot, the 3 can have only one of its two sides there. That is its gap,
  so the far sides are lines, and the line goes on along the 3.
spot: The end of a path that touches a corner of a 3 from outside the cell.
match: |
  +   +   +
    . | .
  +   +   +
    .   3
  +   +   +
then: |
  +   +   +
    . | .
  + x +   +
    .   3 |
  +   +---+
say: >-
  A line reaches the $NW corner of the 3 at $r2c2, so the 3 gets just one side there and needs both
  the others. That means $then.
brief: a line runs into $clues
example:
  board: |
    +   +   +   +
      . | .   .
    +   +   +   +
      .   3   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [line Hr3c2, line Vr2c3, cross Hr2c1]
near-miss:
  board: |
    +   +   +   +
      .   .   .
    +   +---+   +
      .   3   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [line Hr3c2, line Vr2c3]
  comment: This line is a side of the 3 itself, so the gap could be on any other side.
