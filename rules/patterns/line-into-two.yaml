id: line-into-two
name: A line runs into a 2
tier: patterns
family: Ways in and out
rank: 20
aka: [2 with a cross and an incoming line]
why: >-
  The incoming line leaves room for at most one near side, and the cross leaves at most one far
  side. The 2 needs both, so the line must go on along the 2.
spot: A path that touches a corner of a 2 which has a cross on one of its far sides.
brief: a line runs into $clues and must go on along it
shapes:
  - match: |
      +   +   +
        . | .
      +   +   +
        .   2
      +   + x +
    then: |
      +   +   +
        . | .
      + x +   +
        .   2 |
      +   + x +
    say: >-
      A line reaches the $NW corner of the 2 at $r2c2, which leaves room for only one side there.
      With its $S crossed, the 2 needs that side and its $E, so the line goes on along the 2 and
      nowhere else: $then.
  - match: |
      +   +   +
        . | .
      +   +   +
        .   2 x
      +   +   +
    then: |
      +   +   +
        . | .
      + x +   +
        .   2 x
      +   +---+
    say: >-
      A line reaches the $NW corner of the 2 at $r2c2, which leaves room for only one side there.
      With its $E crossed, the 2 needs that side and its $S, so the line goes on along the 2 and
      nowhere else: $then.
example:
  board: |
    +   +   +   +
      . | .   .
    +   +   +   +
      .   2   .
    +   + x +   +
      .   .   .
    +   +   +   +
  then: [line Vr2c3, cross Hr2c1]
near-miss:
  board: |
    +   +   +   +
      . | .   .
    +   + x +   +
      .   2   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [cross Hr2c1]
  comment: This cross is on a near side. The line may turn left, and the 2 take both far sides.
