id: two-hemmed-by-ones
name: A 2 hemmed in by 1s
tier: patterns
family: Against a wall
rank: 35
aka: [1-2-1 round a corner on the border]
why: >-
  If the 1 on the wall had its line on the far side, the 2 would lose the side between them and its
  side on the wall. A line between the 2 and the other 1 would have no way on either, which leaves
  the 2 one side.
spot: A 1 and a 2 side by side on the border, with another 1 behind the 2.
match: |
  +   +   +
    . x .
  +   +   +
    1   2
  +   +   +
    .   1
  +   +   +
then: |
  +   +   +
    . x .
  +   +   +
  x 1   2
  +   +   +
    .   1
  +   +   +
say: >-
  If the line of the 1 at $r2c1 were its $W, the $N and the $W of the 2 at $r2c2 would be dead
  ends. So would its $S, which cannot turn along the 1 at $r3c2, and the 2 would go short. So
  $then.
brief: the 2 at $r2c2 is hemmed in by 1s
example:
  board: |
    +   +   +   +   +
      .   1   2   .
    +   +   +   +   +
      .   .   1   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Vr1c2]
near-miss:
  board: |
    +   +   +   +   +
      .   1   2   .
    +   +   +   +   +
      .   .   2   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Vr1c2]
  comment: A line on the bottom of the upper 2 can turn down along the lower one.
