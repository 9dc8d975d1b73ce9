id: unique-bend
name: A bend that could flip
tier: patterns
rank: 70
family: Uniqueness
aka: [corner flip, free bend]
why: >-
  If the loop missed the far dot of the cell, the bend could flip across to that dot. The cell would
  still have two lines, and its neighbours have no clues to notice, so there would be a second
  solution. In a puzzle with only one, the loop must already be using that dot.
spot: A cell with a finished bend and two crosses, and no clue on any of its four sides.
match:
  - unique
  - |
    +   +   +   +
      .   _   .
    +   +---+   +
      _ | . x _
    +   + x +   +
      .   _   .
    +   +   +   +
then: [line Hr3c3, line Vr3c3]
say: >-
  No clue lies beside $r2c2. If the loop missed its $SE dot, the bend round its $NW could flip over
  to there, and give a second solution. The puzzle has only one, so $then.
brief: with one solution, the bend at $r2c2 must not be free to flip
example:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +---+   +   +
      . | 2 x .   .
    +   + x +   +   +
      .   .   .   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Hr3c3, line Vr3c3]
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +---+   +   +
      . | 2 x 1   .
    +   + x +   +   +
      .   .   .   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [line Hr3c3, line Vr3c3]
  comment: A flip would give the 1 another line, so the 1 tells the two bends apart.
