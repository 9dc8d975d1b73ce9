id: odd-twos-across-corner
name: A diagonal of 2s across a corner
tier: colouring
rank: 15
aka: [odd diagonal of 2s in a corner]
why: >-
  The 2s on such a diagonal all behave alike. Either each sends one line into the corner that they
  cut off, or the loop runs along all of them. An odd number of lines cannot enter a closed area, so
  it runs along them.
spot: Three, five or seven 2s in an unbroken diagonal from one border to the next.
shapes:
  - match: |
      +   +   +   +   +   +
        . x . x . x . x .
      + x +   +   +   +   +
        .   .   .   2   .
      + x +   +   +   +   +
        .   .   2   .   .
      + x +   +   +   +   +
        .   2   .   .   .
      + x +   +   +   +   +
        .   .   .   .   .
      +   +   +   +   +   +
    then: |
      +   +   +   +   +   +
        . x . x . x . x .
      + x +   +   +   +---+
        .   .   .   2   .
      + x +   +   +   +   +
        .   .   2   .   .
      + x +   +   +   +   +
        .   2   .   .   .
      + x +   +   +   +   +
        . | .   .   .   .
      +   +   +   +   +   +
    say: >-
      The 2s from $r2c4 to $r4c2 cut off a corner. If one of them gave that corner exactly one line,
      they all would, and an odd number of lines cannot go in and come out. So each is a bend along
      the diagonal, and the loop goes on at both ends: $then.
  - match: |
      +   +   +   +   +   +   +   +
        . x . x . x . x . x . x .
      + x +   +   +   +   +   +   +
        .   .   .   .   .   2   .
      + x +   +   +   +   +   +   +
        .   .   .   .   2   .   .
      + x +   +   +   +   +   +   +
        .   .   .   2   .   .   .
      + x +   +   +   +   +   +   +
        .   .   2   .   .   .   .
      + x +   +   +   +   +   +   +
        .   2   .   .   .   .   .
      + x +   +   +   +   +   +   +
        .   .   .   .   .   .   .
      +   +   +   +   +   +   +   +
    then: |
      +   +   +   +   +   +   +   +
        . x . x . x . x . x . x .
      + x +   +   +   +   +   +---+
        .   .   .   .   .   2   .
      + x +   +   +   +   +   +   +
        .   .   .   .   2   .   .
      + x +   +   +   +   +   +   +
        .   .   .   2   .   .   .
      + x +   +   +   +   +   +   +
        .   .   2   .   .   .   .
      + x +   +   +   +   +   +   +
        .   2   .   .   .   .   .
      + x +   +   +   +   +   +   +
        . | .   .   .   .   .   .
      +   +   +   +   +   +   +   +
    say: >-
      The 2s from $r2c6 to $r6c2 cut off a corner. If one of them gave that corner exactly one line,
      they all would, and an odd number of lines cannot go in and come out. So each is a bend along
      the diagonal, and the loop goes on at both ends: $then.
  - match: |
      +   +   +   +   +   +   +   +   +   +
        . x . x . x . x . x . x . x . x .
      + x +   +   +   +   +   +   +   +   +
        .   .   .   .   .   .   .   2   .
      + x +   +   +   +   +   +   +   +   +
        .   .   .   .   .   .   2   .   .
      + x +   +   +   +   +   +   +   +   +
        .   .   .   .   .   2   .   .   .
      + x +   +   +   +   +   +   +   +   +
        .   .   .   .   2   .   .   .   .
      + x +   +   +   +   +   +   +   +   +
        .   .   .   2   .   .   .   .   .
      + x +   +   +   +   +   +   +   +   +
        .   .   2   .   .   .   .   .   .
      + x +   +   +   +   +   +   +   +   +
        .   2   .   .   .   .   .   .   .
      + x +   +   +   +   +   +   +   +   +
        .   .   .   .   .   .   .   .   .
      +   +   +   +   +   +   +   +   +   +
    then: |
      +   +   +   +   +   +   +   +   +   +
        . x . x . x . x . x . x . x . x .
      + x +   +   +   +   +   +   +   +---+
        .   .   .   .   .   .   .   2   .
      + x +   +   +   +   +   +   +   +   +
        .   .   .   .   .   .   2   .   .
      + x +   +   +   +   +   +   +   +   +
        .   .   .   .   .   2   .   .   .
      + x +   +   +   +   +   +   +   +   +
        .   .   .   .   2   .   .   .   .
      + x +   +   +   +   +   +   +   +   +
        .   .   .   2   .   .   .   .   .
      + x +   +   +   +   +   +   +   +   +
        .   .   2   .   .   .   .   .   .
      + x +   +   +   +   +   +   +   +   +
        .   2   .   .   .   .   .   .   .
      + x +   +   +   +   +   +   +   +   +
        . | .   .   .   .   .   .   .   .
      +   +   +   +   +   +   +   +   +   +
    say: >-
      The 2s from $r2c8 to $r8c2 cut off a corner. If one of them gave that corner exactly one line,
      they all would, and an odd number of lines cannot go in and come out. So each is a bend along
      the diagonal, and the loop goes on at both ends: $then.
example:
  board: |
    +   +   +   +   +   +
      .   .   2   .   .
    +   +   +   +   +   +
      .   2   .   .   .
    +   +   +   +   +   +
      2   .   .   .   .
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
  then: [line Hr1c4, line Vr4c1]
near-miss:
  board: |
    +   +   +   +   +
      .   2   .   .
    +   +   +   +   +
      2   .   .   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Hr1c3, line Vr3c1]
  comment: Two 2s may each send one line into the corner, where the two lines join up.
