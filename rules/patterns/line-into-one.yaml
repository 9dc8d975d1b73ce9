id: line-into-one
name: A line runs into a 1
tier: patterns
family: Ways in and out
rank: 20
aka: [loop reaching a 1]
why: >-
  The line cannot turn away, so it goes on along one of the two near sides. That is the only line
  that the 1 gets.
spot: A path that reaches a corner of a 1 with its other way out crossed, as always on the border.
match: |
  +   +   +
    . | .
  + x +   +
    .   1
  +   +   +
then: |
  +   +   +
    . | .
  + x +   +
    .   1 x
  +   + x +
say: >-
  The line that reaches the $NW corner of the 1 at $r2c2 must go on along one of the two sides
  there. That uses up the 1, so $its.
brief: a line runs into $clues
example:
  board: |
    +   +   +   +
      . | .   .
    + x +   +   +
      .   1   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [cross Hr3c2, cross Vr2c3]
near-miss:
  board: |
    +   +   +   +
      . | .   .
    +   +   +   +
      .   1   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [cross Hr3c2, cross Vr2c3]
  comment: The line may turn left, away from the 1.
