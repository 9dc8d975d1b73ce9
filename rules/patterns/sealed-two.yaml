id: sealed-two
name: A 2 in a corner
name-at-crosses: A 2 with a sealed corner
tier: patterns
family: Sealed corners
rank: 20
aka: [corner 2, spiked 2]
why: >-
  The two sides at a sealed corner go together, so the 2 takes both of them or both of the others.
  Either way it is a bend, and its ends are the same two dots.
spot: >-
  A 2 in a corner of the grid or diagonally next to a 0. Look at the two dots where the bend ends.
shapes:
  - match: |
      +   +   +   +
        . x . x .
      + x +   +   +
        .   2   .
      + x +   +   +
        .   .   .
      +   +   +   +
    then: |
      +   +   +   +
        . x . x .
      + x +   +---+
        .   2   .
      + x +   +   +
        . | .   .
      +   +   +   +
    say: >-
      The $NW corner of the 2 at $r2c2 is sealed by $walls, so the 2 bends either round that corner
      or round the opposite one. Both bends end at the same two dots, and each end has one way on,
      so $then.
    brief: the sealed 2 at $r2c2 sends a line out at both ends
  - match: |
      +   +   +   +
        . x . x .
      + x +   +   +
        .   2   .
      +   +   +   +
    then: |
      +   +   +   +
        . x . x .
      + x +   +---+
        .   2   .
      +   +   +   +
    say: >-
      The $NW corner of the 2 at $r2c2 is sealed by $walls, so the 2 bends either round that corner
      or round the opposite one. Both bends end at its $NE, where there is one way on, so $then.
    brief: the sealed 2 at $r2c2 sends a line out at its $NE
  - match: |
      +   +   +   +
        . x .   .
      + x +   + x +
        .   2   .
      +   +   +   +
    then: |
      +   +   +   +
        . x . | .
      + x +   + x +
        .   2   .
      +   +   +   +
    say: >-
      The $NW corner of the 2 at $r2c2 is sealed by $walls, so the 2 bends either round that corner
      or round the opposite one. Both bends end at its $NE, where there is one way on, so $then.
    brief: the sealed 2 at $r2c2 sends a line out at its $NE
  - match: |
      +   +   +   +
        . x . | .
      + x +   +   +
        .   2   .
      +   +   +   +
    then: |
      +   +   +   +
        . x . | .
      + x +   + x +
        .   2   .
      +   +   +   +
    say: >-
      The $NW corner of the 2 at $r2c2 is sealed by $walls, so the 2 bends either round that corner
      or round the opposite one. Both bends end at its $NE and join the line there, so $then.
    brief: the sealed 2 at $r2c2 meets the line at its $NE
  - match: |
      +   +   +   +
        . x .   .
      + x +   +---+
        .   2   .
      +   +   +   +
    then: |
      +   +   +   +
        . x . x .
      + x +   +---+
        .   2   .
      +   +   +   +
    say: >-
      The $NW corner of the 2 at $r2c2 is sealed by $walls, so the 2 bends either round that corner
      or round the opposite one. Both bends end at its $NE and join the line there, so $then.
    brief: the sealed 2 at $r2c2 meets the line at its $NE
  - match: |
      +   +   +
        . x .
      + x +   +
        .   2
      +   + x +
    then: |
      +   +   +
        . x .
      + x +---+
        . | 2 x
      +   + x +
    say: >-
      The $NW corner of the 2 at $r2c2 is sealed by $walls, so the 2 bends either round that corner
      or round the opposite one. Its $S is a cross, which settles it: $its.
    brief: the sealed 2 at $r2c2 has only one way left to bend
  - match: |
      +   +   +
        . x .
      + x +   +
        .   2
      +   +---+
    then: |
      +   +   +
        . x .
      + x + x +
        . x 2 |
      +   +---+
    say: >-
      The $NW corner of the 2 at $r2c2 is sealed by $walls, so the 2 bends either round that corner
      or round the opposite one. Its $S is a line, which settles it: $its.
    brief: the sealed 2 at $r2c2 has only one way left to bend
example:
  board: |
    +   +   +   +
      2   .   .
    +   +   +   +
      .   .   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [line Hr1c2, line Vr2c1]
near-miss:
  board: |
    +   +   +   +
      2   .   .
    +   +   +   +
      .   .   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [line Hr1c1, line Vr1c1]
  comment: >-
    Do not draw the corner itself: the 2 may just as well bend round its bottom right.
