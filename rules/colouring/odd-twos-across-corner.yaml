id: odd-twos-across-corner
name: A diagonal of 2s across a corner
name-at-crosses: A diagonal of 2s that cuts off a pocket
tier: colouring
family: Counting crossings
rank: 15
aka: [odd diagonal of 2s in a corner]
why: >-
  The corners along such a diagonal are alike: all have exactly one line, or all have two or none.
  With two or none, each 2 would bend and send one line into the area that they cut off. The loop
  cannot cross into an area an odd number of times, so each corner has exactly one.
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
      The 2s from $r2c4 to $r4c2 cut off a corner. If each had two lines or none at the dots of their
      diagonal, each would send one line into that corner, and an odd number cannot go in and come
      out. So each has exactly one line at those dots, and the loop goes on at both ends: $then.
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
      The 2s from $r2c6 to $r6c2 cut off a corner. If each had two lines or none at the dots of their
      diagonal, each would send one line into that corner, and an odd number cannot go in and come
      out. So each has exactly one line at those dots, and the loop goes on at both ends: $then.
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
      The 2s from $r2c8 to $r8c2 cut off a corner. If each had two lines or none at the dots of their
      diagonal, each would send one line into that corner, and an odd number cannot go in and come
      out. So each has exactly one line at those dots, and the loop goes on at both ends: $then.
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
