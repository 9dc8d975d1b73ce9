id: diagonal-three-one
name: A 3 and a 1 on a diagonal
tier: patterns
family: 1s and their neighbours
rank: 30
aka: [diagonal 3 and 1]
why: >-
  Either the loop passes from one cell to the other at the shared dot, or it turns round the 3
  there. Two outer lines on the 3, or two outer crosses on the 1, show that it passes.
spot: A 3 and a 1 that touch at a dot, one of them with its two outer sides settled.
shapes:
  - match: |
      +---+   +
      | 3   .
      +   +   +
        .   1
      +   +   +
    then: |
      +---+   +
      | 3   .
      +   +   +
        .   1 x
      +   + x +
    say: >-
      The last line of the 3 at $r1c1 ends at the dot where it touches the 1 at $r2c2, and must go
      on along a side of the 1. That uses it up, so $then.
    brief: the 3 at $r1c1 uses up the diagonal 1 at $r2c2
  - match: |
      +   +   +
        3   .
      +   +   +
        .   1 x
      +   + x +
    then: |
      +---+   +
      | 3   .
      +   +   +
        .   1 x
      +   + x +
    say: >-
      The line of the 1 at $r2c2 ends at the dot where it touches the 3 at $r1c1, so the 3 gets only
      one side there. It needs both the others, so $then.
    brief: the 1 at $r2c2 sends its line into the 3 at $r1c1
example:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +---+   +   +
      . | 3   .   .
    +   +   +   +   +
      .   .   1   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Hr4c3, cross Vr3c4]
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +---+   +   +
      .   3   .   .
    +   +   +   +   +
      .   .   1   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Hr4c3, cross Vr3c4]
  comment: The 3 may still turn round the shared dot, and leave the 1 to its outer sides.
