id: line-through-two
name: A line passes through a 2
tier: patterns
family: Ways in and out
rank: 30
aka: [passing through a 2]
why: >-
  One line at the near corner leaves one for the far corner. That line ends there, so exactly one
  edge leads away from the far corner too.
spot: A path that must enter a 2 at one corner. It comes out at the corner diagonally across.
shapes:
  - match: |
      +   +   +   +
        . | .   .
      + x +   +   +
        .   2   .
      +   +   +   +
        .   . x .
      +   +   +   +
    then: |
      +   +   +   +
        . | .   .
      + x +   +   +
        .   2   .
      +   +   +---+
        .   . x .
      +   +   +   +
    say: >-
      The 2 at $r2c2 gets exactly one side at its $NW corner, where a line must go on, and so
      exactly one at its $SE. The loop has one way on from there, so $then.
    brief: a line passes diagonally through $clues
  - match: |
      +   +   +   +
        . | .   .
      + x +   +   +
        .   2   .
      +   +   + x +
        .   .   .
      +   +   +   +
    then: |
      +   +   +   +
        . | .   .
      + x +   +   +
        .   2   .
      +   +   + x +
        .   . | .
      +   +   +   +
    say: >-
      The 2 at $r2c2 gets exactly one side at its $NW corner, where a line must go on, and so
      exactly one at its $SE. The loop has one way on from there, so $then.
    brief: a line passes diagonally through $clues
  - match: |
      +   +   +   +
        . | .   .
      + x +   +   +
        .   2   .
      +   +   +   +
        .   . | .
      +   +   +   +
    then: |
      +   +   +   +
        . | .   .
      + x +   +   +
        .   2   .
      +   +   + x +
        .   . | .
      +   +   +   +
    say: >-
      The 2 at $r2c2 gets exactly one side at its $NW corner, where a line must go on, and so
      exactly one at its $SE. That one joins the line already there, so $then.
    brief: a line passes diagonally through $clues
  - match: |
      +   +   +   +
        . | .   .
      + x +   +   +
        .   2   .
      +   +   +---+
        .   .   .
      +   +   +   +
    then: |
      +   +   +   +
        . | .   .
      + x +   +   +
        .   2   .
      +   +   +---+
        .   . x .
      +   +   +   +
    say: >-
      The 2 at $r2c2 gets exactly one side at its $NW corner, where a line must go on, and so
      exactly one at its $SE. That one joins the line already there, so $then.
    brief: a line passes diagonally through $clues
  - match: |
      +---+   +
      x 2   .
      +   +   +
        . x .
      +   +   +
    then: |
      +---+   +
      x 2   .
      +   +---+
        . x .
      +   +   +
    say: >-
      The second line of the 2 at $r1c1 ends at its $SE corner, whichever side it is. It has one way
      on from there, so $then.
    brief: $clues sends its second line out at the $SE
  - match: |
      +---+   +
      x 2   .
      +   + x +
        .   .
      +   +   +
    then: |
      +---+   +
      x 2   .
      +   + x +
        . | .
      +   +   +
    say: >-
      The second line of the 2 at $r1c1 ends at its $SE corner, whichever side it is. It has one way
      on from there, so $then.
    brief: $clues sends its second line out at the $SE
example:
  board: |
    +   +   +   +
      . | .   .
    + x +   +   +
      .   2   .
    +   +   +   +
      .   . x .
    +   +   +   +
  then: [line Hr3c3]
near-miss:
  board: |
    +   +   +   +
      . | .   .
    +   +   +   +
      .   2   .
    +   +   +   +
      .   . x .
    +   +   +   +
  then: [line Hr3c3]
  comment: The line may turn left, away from the 2, which could then take both far sides.
