id: one-two-three-on-wall
name: A 1, a 2 and a 3 against a wall
name-at-crosses: A 1, a 2 and a 3 against a cross
tier: patterns
family: Against a wall
rank: 40
aka: [1-2 on the border with a diagonal 3]
why: >-
  The 3 takes a line at the dot where it touches the 2, so the 2 gets at most one side there. Its
  other line has to be found next to the wall and the 1.
spot: A 1 and a 2 side by side along the border, with a 3 diagonally next to the 2.
brief: $clues work together against $walls
shapes:
  - match: |
      +   +   +   +
        . x .   .
      +   +   +   +
        1   2   .
      +   +   +   +
        .   .   3
      +   +   +   +
    then: |
      +   +   +   +
        . x .   .
      +   +---+   +
      x 1   2   .
      + x +   +   +
        .   .   3
      +   +   +   +
    say: >-
      The 3 at $r3c3 leaves the 2 at $r2c2 at most one side at the dot where they touch, so the 2
      must use its $NW corner. There $walls blocks one way, and the 1 at $r2c1 gives just one line,
      so $then.
  - match: |
      +   +   +
        . x .
      +   +   +
        1   2
      +   +   +
        3   .
      +   +   +
    then: |
      +   +   +
        . x .
      +   +   +
        1   2
      +   +   +
      | 3   .
      +---+   +
    say: >-
      If the 3 at $r3c1 took both sides at its $NE corner, the 1 at $r2c1 would be full, and the 2
      at $r2c2 would need its $N, which would be stranded against $walls. So the gap of the 3 is at
      that corner, and $then.
example:
  board: |
    +   +   +   +   +   +
      .   . x .   .   .
    +   +   +   +   +   +
      .   1   2   .   .
    +   +   +   +   +   +
      .   .   .   3   .
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
  then: [line Hr2c3, cross Vr2c2, cross Hr3c2]
near-miss:
  board: |
    +   +   +   +   +   +
      .   . x .   .   .
    +   +   +   +   +   +
      .   1   2   .   .
    +   +   +   +   +   +
      .   .   .   2   .
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
  then: [line Hr2c3, cross Vr2c2, cross Hr3c2]
  comment: A second 2 need not touch the shared dot, so the first may take both its sides there.
