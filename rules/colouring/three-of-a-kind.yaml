id: three-of-a-kind
name: Three of a kind
tier: colouring
family: Clues in colour
rank: 35
aka: [odd one out beside a 2]
why: >-
  A 1 or a 3 has three neighbours of one colour and one of the other, while a 2 has two of each. A 2
  on the diagonal shares two of those neighbours, so the three may not match a third neighbour of
  the 2.
spot: >-
  A 1 or a 3 diagonal to a 2, where each has an outer neighbour of the same colour. On the border
  that is often the outside.
shapes:
  - match: [clue r2c2 1, clue r3c3 2, same r1c2 r3c4]
    then: [cross Vr2c2]
    say: >-
      $given. If the line of the 1 at $r2c2 were its $W, then $r1c2, $r2c3 and $r3c2 would be alike,
      and the 2 at $r3c3 would have three neighbours of one colour. So $then.
    brief: >-
      a line on the $W of the 1 at $r2c2 would make both $r2c3 and $r3c2 match $r1c2, and so give
      the 2 at $r3c3 three neighbours of one colour$outside, so $then
  - match: [clue r2c2 1, clue r3c3 2, same r1c2 r4c3]
    then: [cross Vr2c2]
    say: >-
      $given. If the line of the 1 at $r2c2 were its $W, then $r1c2, $r2c3 and $r3c2 would be alike,
      and the 2 at $r3c3 would have three neighbours of one colour. So $then.
    brief: >-
      a line on the $W of the 1 at $r2c2 would make both $r2c3 and $r3c2 match $r1c2, and so give
      the 2 at $r3c3 three neighbours of one colour$outside, so $then
  - match: [clue r2c2 3, clue r3c3 2, same r1c2 r3c4]
    then: [line Vr2c2]
    say: >-
      $given. If the gap of the 3 at $r2c2 were its $W, then $r1c2, $r2c3 and $r3c2 would be alike,
      and the 2 at $r3c3 would have three neighbours of one colour. So $then.
    brief: >-
      a gap on the $W of the 3 at $r2c2 would make both $r2c3 and $r3c2 match $r1c2, and so give the
      2 at $r3c3 three neighbours of one colour$outside, so $then
  - match: [clue r2c2 3, clue r3c3 2, same r1c2 r4c3]
    then: [line Vr2c2]
    say: >-
      $given. If the gap of the 3 at $r2c2 were its $W, then $r1c2, $r2c3 and $r3c2 would be alike,
      and the 2 at $r3c3 would have three neighbours of one colour. So $then.
    brief: >-
      a gap on the $W of the 3 at $r2c2 would make both $r2c3 and $r3c2 match $r1c2, and so give the
      2 at $r3c3 three neighbours of one colour$outside, so $then
example:
  board: |
    +   +   +   +   +
      .   .   2   .
    +   +   +   +   +
      .   .   .   1
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Hr3c4]
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
      .   .   2   .
    +   +   +   +   +
      .   .   .   1
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Hr4c4]
  comment: Away from the border, nothing shows that the 2 has a neighbour of the outside colour.
