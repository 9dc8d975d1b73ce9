id: three-exit
name: The way out of a 3
tier: patterns
family: Ways in and out
rank: 20
aka: [closed corner of a 3]
why: >-
  The 3 has two lines at one corner, so its third line is one of the two sides at the opposite
  corner. That line ends at the corner and has to leave the cell.
spot: A 3 with two lines in an L. Look at the dot opposite the bend.
match: |
  +---+   +
  | 3   .
  +   +   +
    . x .
  +   +   +
then: |
  +---+   +
  | 3   .
  +   +---+
    . x .
  +   +   +
say: >-
  The third line of the 3 at $r1c1 ends at its $SE corner, whichever side it is. It has one way on
  from there, so $then.
brief: $clues sends its last line out at the $SE
example:
  board: |
    +   +   +   +
      .   .   .
    +   +---+   +
      . | 3   .
    +   +   +   +
      .   . x .
    +   +   +   +
  then: [line Hr3c3]
near-miss:
  board: |
    +   +   +   +
      .   .   .
    +   +---+   +
      . | 3   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [line Hr3c3]
  comment: The loop leaves by the bottom right corner, but it still has two ways to go.
