id: one-of-two-sides
name: One of two parallel sides
tier: colouring
family: Clues in colour
rank: 28
aka: [either-or across a clue]
why: >-
  When all that is left to a clue is one line on one of two parallel sides, a walk straight through
  the cell crosses the loop exactly once. So the cells at the two ends of that walk differ.
spot: A 1 between two crosses, or a 3 between two lines.
brief: exactly one of the $N and $S of $clues is a line, so $then
shapes:
  - match: [clue r2c1 1, cross Vr2c1, cross Vr2c2]
    then: [opposite r1c1 r3c1]
    say: >-
      The 1 at $r2c1 has crosses on its $W and $E, so exactly one of its $N and $S is a line. A walk
      through it crosses the loop once, so $then.
  - match: [clue r2c1 3, line Vr2c1, line Vr2c2]
    then: [opposite r1c1 r3c1]
    say: >-
      The 3 at $r2c1 has lines on its $W and $E, so exactly one of its $N and $S is a line. A walk
      through it crosses the loop once, so $then.
example:
  board: |
    +   +   +   +
      .   .   .
    +   +   +   +
      . x 1 x .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [opposite r1c2 r3c2]
near-miss:
  board: |
    +   +   +   +
      .   .   .
    +   +   +   +
      . x 1   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [opposite r1c2 r3c2]
  comment: The line may still be on the right, and then the cells above and below are alike.
