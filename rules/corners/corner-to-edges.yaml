id: corner-to-edges
name: A corner decides an edge
tier: corners
family: Corner notes
rank: 20
aka: [resolving a sector]
why: >-
  A corner note limits its two sides together. Once one edge at that dot is known, the note often
  leaves only one value for another.
spot: Look again at a corner note whenever an edge at its dot is decided.
shapes:
  - match: [corner r2c2 NW 1, cross Vr1c2]
    then: [line Hr2c1]
    say: >-
      The $NW corner of $r2c2 has exactly one line, which has to leave the dot. With $walls in the
      way it has one way on, so $then.
    brief: that line must leave the dot and has only one way on, so $then
  - match: [corner r1c1 NW 0]
    then: [cross Hr1c1, cross Vr1c1]
    say: The $NW corner of $r1c1 has no line, so $its.
    brief: $then
  - match: [corner r1c1 NW 2]
    then: [line Hr1c1, line Vr1c1]
    say: The $NW corner of $r1c1 has two lines, so $its.
    brief: $then
  - match: [corner r1c1 NW 01, line Hr1c1]
    then: [cross Vr1c1]
    say: The $NW corner of $r1c1 has room for only one line, and its $N is that line, so $its.
    brief: the $N of $r1c1 is that line, so $its
  - match: [corner r1c1 NW 12, cross Hr1c1]
    then: [line Vr1c1]
    say: The $NW corner of $r1c1 needs a line, and its $N is a cross, so $its.
    brief: the $N of $r1c1 is a cross, so $its
  - match: [corner r1c1 NW 02, line Hr1c1]
    then: [line Vr1c1]
    say: The $NW corner of $r1c1 has two lines or none, and its $N is a line, so $its too.
    brief: the $N of $r1c1 is a line, so $its too
  - match: [corner r1c1 NW 02, cross Hr1c1]
    then: [cross Vr1c1]
    say: The $NW corner of $r1c1 has two lines or none, and its $N is a cross, so $its too.
    brief: the $N of $r1c1 is a cross, so $its too
  - match: [corner r2c2 NW 12, line Vr1c2]
    then: [cross Hr2c1]
    say: >-
      The $NW corner of $r2c2 has a line, and another already reaches that dot. The dot is full, so
      $then.
    brief: another line already reaches that dot, so $then
  - match: [corner r2c2 NW 02, cross Vr1c2]
    then: [cross Hr2c1]
    say: >-
      The $NW corner of $r2c2 has two lines or none, so the other two edges at that dot go together
      as well. One is shut off by $walls, so $then.
    brief: the other two edges at that dot go together too, and one is shut off by $walls, so $then
  - match: [corner r2c2 NW 02, line Vr1c2]
    then: [line Hr2c1]
    say: >-
      The $NW corner of $r2c2 has two lines or none, so the line that reaches that dot cannot go on
      along the cell. It must turn away, so $then.
    brief: the line that reaches that dot must turn away, so $then
example:
  board:
    - |
      +   +   +   +
        . x .   .
      +   +   +   +
        .   .   .
      +   +   +   +
        .   .   .
      +   +   +   +
    - corner r2c2 NW 1
  then: [line Hr2c1]
near-miss:
  board:
    - |
      +   +   +   +
        . x .   .
      +   +   +   +
        .   .   .
      +   +   +   +
        .   .   .
      +   +   +   +
    - corner r2c2 NW 01
  then: [line Hr2c1]
  comment: At most one line may be no line at all, and then nothing leaves the dot.
