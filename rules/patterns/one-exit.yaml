id: one-exit
name: The way out of a 1
tier: patterns
family: Ways in and out
rank: 20
aka: [cornered 1]
why: >-
  The line of the 1 is one of the two sides at the corner opposite the crosses. It ends at that
  corner, so exactly one edge leads away from there.
spot: A 1 with two crosses in an L. Look at the dot opposite them.
brief: $clues sends its line out at the $SE
shapes:
  - match: |
      + x +   +
      x 1   .
      +   +   +
        . x .
      +   +   +
    then: |
      + x +   +
      x 1   .
      +   +---+
        . x .
      +   +   +
    say: >-
      The line of the 1 at $r1c1 ends at its $SE corner, whichever side it is. It has one way on
      from there, so $then.
  - match: |
      + x +   +
      x 1   .
      +   +   +
        . | .
      +   +   +
    then: |
      + x +   +
      x 1   .
      +   + x +
        . | .
      +   +   +
    say: >-
      The line of the 1 at $r1c1 ends at its $SE corner, whichever side it is. It joins the line
      already there, so $then.
example:
  board: |
    +   +   +   +
      .   .   .
    +   + x +   +
      . x 1   .
    +   +   +   +
      .   . x .
    +   +   +   +
  then: [line Hr3c3]
near-miss:
  board: |
    +   +   +   +
      .   .   .
    +   + x +   +
      .   1   .
    +   +   +   +
      .   . x .
    +   +   +   +
  then: [line Hr3c3]
  comment: The line of the 1 could be its left side, which never comes near that dot.
