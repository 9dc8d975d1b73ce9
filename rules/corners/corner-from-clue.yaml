id: corner-from-clue
name: A corner note from a clue
tier: corners
family: Corner notes
rank: 25
aka: [natural sectors of 1s and 3s]
why: >-
  A 1 has a single line, so no corner of it has two. A 3 has a single gap, so no corner of it has
  none. The sides already known can narrow that further.
spot: Every corner of every 1 and 3, and the open corner of a clue that is half settled.
shapes:
  - match: [clue r1c1 3]
    then: [corner r1c1 NW 12]
    say: The 3 at $r1c1 has only one gap, so $its.
  - match: [clue r1c1 1]
    then: [corner r1c1 NW 01]
    say: The 1 at $r1c1 has only one line, so $its.
  - match: [clue r1c1 1, cross Hr2c1, cross Vr1c2]
    then: [corner r1c1 NW 1]
    say: The 1 at $r1c1 has its $S and $E crossed, so $its.
  - match: [clue r1c1 3, line Hr2c1, line Vr1c2]
    then: [corner r1c1 NW 1]
    say: The 3 at $r1c1 has lines on its $S and $E and needs one more, so $its.
  - match: [clue r1c1 2, line Hr2c1, cross Vr1c2]
    then: [corner r1c1 NW 1]
    say: The 2 at $r1c1 has a line on its $S and a cross on its $E, so $its.
  - match: [clue r1c1 2, cross Hr2c1]
    then: [corner r1c1 NW 12]
    say: The 2 at $r1c1 has its $S crossed, so $its.
  - match: [clue r1c1 2, line Hr2c1]
    then: [corner r1c1 NW 01]
    say: The 2 at $r1c1 already has a line on its $S, so $its.
example:
  board: |
    +   +   +   +
      .   .   .
    +   +   +   +
      .   3   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [corner r2c2 NW 12]
near-miss:
  board: |
    +   +   +   +
      .   .   .
    +   +   +   +
      .   2   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [corner r2c2 NW 12]
  comment: A 2 may bend round its bottom right, and have no line at the top left.
