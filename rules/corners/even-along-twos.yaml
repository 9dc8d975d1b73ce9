id: even-along-twos
name: A sealed corner along a diagonal of 2s
tier: corners
family: Diagonals of 2s
rank: 10
aka: [0-2-3 diagonal, not-one chain]
why: >-
  A 2 with two lines or none at one corner has two or none at the opposite corner, and so has the
  cell that faces it. The seal travels down the diagonal to the clue at its end.
spot: A diagonal of 2s that starts in a corner of the grid or at a 0, and ends at a 3 or a 1.
shapes:
  - match: |
      +   +   +   +
        . x .   .
      + x +   +   +
        .   2   .
      +   +   +   +
        .   .   3
      +   +   +   +
    then: |
      +   +   +   +
        . x .   .
      + x +---+   +
        . | 2   .
      +   +   +---+
        .   . | 3
      +   +   +   +
    say: >-
      The corner at $Dr2c2 is sealed by $walls, and that passes through the 2 at $r2c2: each $NW
      corner on the diagonal has two lines or none. The 3 at $r3c3 needs its two, which pushes each
      2 the same way, so $then.
  - match: |
      +   +   +   +   +
        . x .   .   .
      + x +   +   +   +
        .   2   .   .
      +   +   +   +   +
        .   .   2   .
      +   +   +   +   +
        .   .   .   3
      +   +   +   +   +
    then: |
      +   +   +   +   +
        . x .   .   .
      + x +---+   +   +
        . | 2   .   .
      +   +   +---+   +
        .   . | 2   .
      +   +   +   +---+
        .   .   . | 3
      +   +   +   +   +
    say: >-
      The corner at $Dr2c2 is sealed by $walls, and that passes through the 2s at $r2c2 and $r3c3:
      each $NW corner on the diagonal has two lines or none. The 3 at $r4c4 needs its two, which
      pushes each 2 the same way, so $then.
  - match: |
      +   +   +   +   +   +
        . x .   .   .   .
      + x +   +   +   +   +
        .   2   .   .   .
      +   +   +   +   +   +
        .   .   2   .   .
      +   +   +   +   +   +
        .   .   .   2   .
      +   +   +   +   +   +
        .   .   .   .   3
      +   +   +   +   +   +
    then: |
      +   +   +   +   +   +
        . x .   .   .   .
      + x +---+   +   +   +
        . | 2   .   .   .
      +   +   +---+   +   +
        .   . | 2   .   .
      +   +   +   +---+   +
        .   .   . | 2   .
      +   +   +   +   +---+
        .   .   .   . | 3
      +   +   +   +   +   +
    say: >-
      The corner at $Dr2c2 is sealed by $walls, and that passes through the 2s from $r2c2 to $r4c4:
      each $NW corner on the diagonal has two lines or none. The 3 at $r5c5 needs its two, which
      pushes each 2 the same way, so $then.
  - match: |
      +   +   +   +
        . x .   .
      + x +   +   +
        .   2   .
      +   +   +   +
        .   .   1
      +   +   +   +
    then: |
      +   +   +   +
        . x .   .
      + x +   +   +
        .   2   .
      +   +   + x +
        .   . x 1
      +   +   +   +
    say: >-
      The corner at $Dr2c2 is sealed by $walls, and that passes through the 2 at $r2c2: each $NW
      corner on the diagonal has two lines or none. The 1 at $r3c3 cannot afford two, so $then.
  - match: |
      +   +   +   +   +
        . x .   .   .
      + x +   +   +   +
        .   2   .   .
      +   +   +   +   +
        .   .   2   .
      +   +   +   +   +
        .   .   .   1
      +   +   +   +   +
    then: |
      +   +   +   +   +
        . x .   .   .
      + x +   +   +   +
        .   2   .   .
      +   +   +   +   +
        .   .   2   .
      +   +   +   + x +
        .   .   . x 1
      +   +   +   +   +
    say: >-
      The corner at $Dr2c2 is sealed by $walls, and that passes through the 2s at $r2c2 and $r3c3:
      each $NW corner on the diagonal has two lines or none. The 1 at $r4c4 cannot afford two, so
      $then.
  - match: |
      +   +   +   +   +   +
        . x .   .   .   .
      + x +   +   +   +   +
        .   2   .   .   .
      +   +   +   +   +   +
        .   .   2   .   .
      +   +   +   +   +   +
        .   .   .   2   .
      +   +   +   +   +   +
        .   .   .   .   1
      +   +   +   +   +   +
    then: |
      +   +   +   +   +   +
        . x .   .   .   .
      + x +   +   +   +   +
        .   2   .   .   .
      +   +   +   +   +   +
        .   .   2   .   .
      +   +   +   +   +   +
        .   .   .   2   .
      +   +   +   +   + x +
        .   .   .   . x 1
      +   +   +   +   +   +
    say: >-
      The corner at $Dr2c2 is sealed by $walls, and that passes through the 2s from $r2c2 to $r4c4:
      each $NW corner on the diagonal has two lines or none. The 1 at $r5c5 cannot afford two, so
      $then.
example:
  board: |
    +   +   +   +   +
      . x .   .   .
    + x +   +   +   +
      .   2   .   .
    +   +   +   +   +
      .   .   3   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Hr2c2, line Vr2c2, line Hr3c3, line Vr3c3]
near-miss:
  board: |
    +   +   +   +   +
      . x .   .   .
    +   +   +   +   +
      .   2   .   .
    +   +   +   +   +
      .   .   3   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Hr2c2, line Vr2c2, line Hr3c3, line Vr3c3]
  comment: The first corner is not sealed, so a single line may travel the diagonal.
