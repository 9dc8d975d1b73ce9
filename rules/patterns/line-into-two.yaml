id: line-into-two
name: A line runs into a 2
tier: patterns
rank: 20
aka: [2 with a cross and an incoming line]
why: >-
  The incoming line leaves room for at most one near side, and the cross leaves at most one far
  side. The 2 needs both, so the line must go on along the 2.
spot: A path that touches a corner of a 2 which has a cross on one of its far sides.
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
      A line reaches the $NW corner of the 2 at $r2c2, so the 2 gets at most one side there, and its
      $S is a cross. It needs all that is left, so $then.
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
      A line reaches the $NW corner of the 2 at $r2c2, so the 2 gets at most one side there, and its
      $E is a cross. It needs all that is left, so $then.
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
