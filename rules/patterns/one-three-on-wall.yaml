id: one-three-on-wall
name: A 1 and a 3 against a wall
name-at-crosses: A 1 and a 3 against a cross
tier: patterns
family: Against a wall
rank: 20
aka: [1 and 3 on the border]
why: >-
  A 3 touches all four of its dots. At the walled dot, skipping the side of the 3 would give the 1
  two lines, so the loop takes that side and one side of the 1.
spot: A 1 and a 3 side by side along the border, or with a cross in line with their shared side.
match: |
  +   +   +
    . x .
  +   +   +
    1   3
  +   +   +
then: |
  +   +   +
    . x .
  +   +---+
  x 1   3
  + x +   +
say: >-
  The 3 at $r2c2 must use its $NW corner, where $walls blocks one way, and the 1 at $r2c1 can give
  only one of the two lines there. That line uses up the 1, so $then.
brief: $clues stand against $walls
example:
  board: |
    +   +   +   +   +
      .   . x .   .
    +   +   +   +   +
      .   1   3   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Hr2c3, cross Vr2c2, cross Hr3c2]
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   1   3   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Hr2c3, cross Vr2c2, cross Hr3c2]
  comment: Without the wall, the loop can leave that dot upwards.
