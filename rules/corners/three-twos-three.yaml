id: three-twos-three
name: 3s joined by a diagonal of 2s
tier: corners
family: Diagonals of 2s
rank: 10
aka: [3-2-3 diagonal]
why: >-
  A 3 has a line at every corner, so the 2 that it touches gets at most one side there and needs one
  at its far corner. That passes down the diagonal and leaves the other 3 only one side at its near
  corner.
spot: Two 3s on one diagonal with nothing but 2s between them.
shapes:
  - match: |
      +   +   +   +
        3   .   .
      +   +   +   +
        .   2   .
      +   +   +   +
        .   .   3
      +   +   +   +
    then: |
      +---+   +   +
      | 3   .   .
      +   +   +   +
        .   2   .
      +   +   +   +
        .   .   3 |
      +   +   +---+
    say: >-
      The 3s at $r1c1 and $r3c3 each have a line at every corner. Along the diagonal, the 2 at $r2c2
      can take at most one side where that line is, and so must have one at the opposite corner. So
      each 3 gets only one side at its inner corner, and $then.
  - match: |
      +   +   +   +   +
        3   .   .   .
      +   +   +   +   +
        .   2   .   .
      +   +   +   +   +
        .   .   2   .
      +   +   +   +   +
        .   .   .   3
      +   +   +   +   +
    then: |
      +---+   +   +   +
      | 3   .   .   .
      +   +   +   +   +
        .   2   .   .
      +   +   +   +   +
        .   .   2   .
      +   +   +   +   +
        .   .   .   3 |
      +   +   +   +---+
    say: >-
      The 3s at $r1c1 and $r4c4 each have a line at every corner. Along the diagonal, the 2s at
      $r2c2 and $r3c3 can take at most one side where that line is, and so must have one at the
      opposite corner. So each 3 gets only one side at its inner corner, and $then.
  - match: |
      +   +   +   +   +   +
        3   .   .   .   .
      +   +   +   +   +   +
        .   2   .   .   .
      +   +   +   +   +   +
        .   .   2   .   .
      +   +   +   +   +   +
        .   .   .   2   .
      +   +   +   +   +   +
        .   .   .   .   3
      +   +   +   +   +   +
    then: |
      +---+   +   +   +   +
      | 3   .   .   .   .
      +   +   +   +   +   +
        .   2   .   .   .
      +   +   +   +   +   +
        .   .   2   .   .
      +   +   +   +   +   +
        .   .   .   2   .
      +   +   +   +   +   +
        .   .   .   .   3 |
      +   +   +   +   +---+
    say: >-
      The 3s at $r1c1 and $r5c5 each have a line at every corner. Along the diagonal, the 2s from
      $r2c2 to $r4c4 can take at most one side where that line is, and so must have one at the
      opposite corner. So each 3 gets only one side at its inner corner, and $then.
example:
  board: |
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
      .   3   .   .   .
    +   +   +   +   +   +
      .   .   2   .   .
    +   +   +   +   +   +
      .   .   .   3   .
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
  then: [line Hr2c2, line Vr2c2, line Hr5c4, line Vr4c5]
near-miss:
  board: |
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
      .   3   .   .   .
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
      .   .   .   3   .
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
  then: [line Hr2c2, line Vr2c2, line Hr5c4, line Vr4c5]
  comment: A blank cell passes nothing on, so either 3 may take both its inner sides.
