id: line-along-twos
name: A line along a diagonal of 2s
tier: corners
family: Diagonals of 2s
rank: 10
aka: [cascading 2s]
why: >-
  A line at the near corner of a 2 leaves it at most one side there, so it has a line at its far
  corner. That line reaches the next cell on the diagonal just as the first one did.
spot: A path that points at a diagonal of 2s. Look at the clue at the other end.
shapes:
  - match: |
      +   +   +
      | .   .
      +   +   +
        2   .
      +   +   +
        .   3
      +   +   +
    then: |
      +   +   +
      | .   .
      +   +   +
        2   .
      +   +   +
        .   3 |
      +   +---+
    say: >-
      A line reaches $Dr2c1, so the 2 gets at most one side there, and needs one at its opposite
      corner. That leaves the 3 at $r3c2 only one side at its $NW, so $then.
  - match: |
      +   +   +   +
      | .   .   .
      +   +   +   +
        2   .   .
      +   +   +   +
        .   2   .
      +   +   +   +
        .   .   3
      +   +   +   +
    then: |
      +   +   +   +
      | .   .   .
      +   +   +   +
        2   .   .
      +   +   +   +
        .   2   .
      +   +   +   +
        .   .   3 |
      +   +   +---+
    say: >-
      A line reaches $Dr2c1, so the 2 gets at most one side there, and needs one at its opposite
      corner. That carries through the 2s at $r2c1 and $r3c2, and leaves the 3 at $r4c3 only one
      side at its $NW, so $then.
  - match: |
      +   +   +   +   +
      | .   .   .   .
      +   +   +   +   +
        2   .   .   .
      +   +   +   +   +
        .   2   .   .
      +   +   +   +   +
        .   .   2   .
      +   +   +   +   +
        .   .   .   3
      +   +   +   +   +
    then: |
      +   +   +   +   +
      | .   .   .   .
      +   +   +   +   +
        2   .   .   .
      +   +   +   +   +
        .   2   .   .
      +   +   +   +   +
        .   .   2   .
      +   +   +   +   +
        .   .   .   3 |
      +   +   +   +---+
    say: >-
      A line reaches $Dr2c1, so the 2 gets at most one side there, and needs one at its opposite
      corner. That carries through the 2s from $r2c1 to $r4c3, and leaves the 3 at $r5c4 only one
      side at its $NW, so $then.
  - match: |
      +   +   +   +
        . | .   .
      + x +   +   +
        .   2   .
      +   +   +   +
        .   .   1
      +   +   +   +
    then: |
      +   +   +   +
        . | .   .
      + x +   +   +
        .   2   .
      +   +   +   +
        .   .   1 x
      +   +   + x +
    say: >-
      The line at $Dr2c2 cannot turn away, so exactly one line travels the diagonal, through the 2
      at $r2c2, and goes on along the 1 at $r3c3. That uses up the 1, so $then.
  - match: |
      +   +   +   +   +
        . | .   .   .
      + x +   +   +   +
        .   2   .   .
      +   +   +   +   +
        .   .   2   .
      +   +   +   +   +
        .   .   .   1
      +   +   +   +   +
    then: |
      +   +   +   +   +
        . | .   .   .
      + x +   +   +   +
        .   2   .   .
      +   +   +   +   +
        .   .   2   .
      +   +   +   +   +
        .   .   .   1 x
      +   +   +   + x +
    say: >-
      The line at $Dr2c2 cannot turn away, so exactly one line travels the diagonal, through the 2s
      at $r2c2 and $r3c3, and goes on along the 1 at $r4c4. That uses up the 1, so $then.
  - match: |
      +   +   +   +   +   +
        . | .   .   .   .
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
        . | .   .   .   .
      + x +   +   +   +   +
        .   2   .   .   .
      +   +   +   +   +   +
        .   .   2   .   .
      +   +   +   +   +   +
        .   .   .   2   .
      +   +   +   +   +   +
        .   .   .   .   1 x
      +   +   +   +   + x +
    say: >-
      The line at $Dr2c2 cannot turn away, so exactly one line travels the diagonal, through the 2s
      from $r2c2 to $r4c4, and goes on along the 1 at $r5c5. That uses up the 1, so $then.
example:
  board: |
    +   +   +   +   +
      . | .   .   .
    +   +   +   +   +
      .   2   .   .
    +   +   +   +   +
      .   .   3   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Hr4c3, line Vr3c4]
near-miss:
  board: |
    +   +   +   +   +
      . | .   .   .
    +   +   +   +   +
      .   2   .   .
    +   +   +   +   +
      .   .   1   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Hr4c3, cross Vr3c4]
  comment: The line may turn left, away from the 2, so the 1 need not get a line from it.
