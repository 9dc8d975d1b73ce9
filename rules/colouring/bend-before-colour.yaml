id: bend-before-colour
name: A bend and the cell behind it
tier: colouring
family: Corners in colour
rank: 32
aka: [diagonal colour, checkerboard at a clue]
why: >-
  Where the loop bends round a cell, the three other cells at that dot are on the other side of it.
  So the colour of a diagonal cell can rule out a filling of the clue.
spot: A 2 or a 3 with a known colour on a diagonal, and another beside it on the far side.
shapes:
  - match: [clue r2c2 3, opposite r1c2 r3c1]
    then: [line Vr2c3]
    say: >-
      $given. If the gap of the 3 at $r2c2 were its $E, the loop would run round its other three
      sides and leave those two cells on the same side of it. So $its.
    brief: >-
      a gap on the $E of the 3 at $r2c2 would make its $N, $W and $S lines, and so give $r1c2 and
      $r3c1 one colour, so $its
  - match: [clue r2c2 3, same r1c2 r3c1]
    then: [line Hr2c2]
    say: >-
      $given. If the gap of the 3 at $r2c2 were its $N, the loop would run round its other three
      sides and make those two cells differ. So $its.
    brief: >-
      a gap on the $N of the 3 at $r2c2 would join it to $r1c2, while the bend at its $SW parted it
      from $r3c1, so $its
  - match: [clue r2c2 2, same r1c2 r3c1]
    then: [corner r2c2 SW 01]
    say: >-
      $given. A bend round the $SW of the 2 at $r2c2 would make those two cells differ, so $its.
    brief: >-
      a bend round the $SW of the 2 at $r2c2 would part it from $r3c1 but not from $r1c2, so $its
example:
  board:
    - |
      +   +   +   +   +
        .   3   .   .
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
    - opposite r2c3 outside
  then: [line Vr1c2]
near-miss:
  board:
    - |
      +   +   +   +   +
        .   3   .   .
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
    - same r2c3 outside
  then: [line Vr1c2]
  comment: An outside cell on the diagonal suits a 3 that is inside and open to the left.
