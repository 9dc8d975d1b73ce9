id: corner-from-edges
name: A corner note from edges
tier: corners
family: Corner notes
rank: 30
aka: [marking sectors, dlines from lines]
why: >-
  A corner note counts the lines on two sides of a cell. A known side limits that count, and so do
  the other edges at the dot, since a dot has two lines or none.
spot: Pencil a note wherever a path ends at a cell, or two crosses seal its corner.
shapes:
  - match: [line Vr1c2, cross Hr2c1]
    then: [corner r2c2 NW 1]
    say: The line at $Dr2c2 cannot turn away from $r2c2, so $its.
  - match: [cross Vr1c2, cross Hr2c1]
    then: [corner r2c2 NW 02]
    say: >-
      The $NW corner of $r2c2 is sealed by $walls, so it has ${result: two lines or none}.
  - match: [line Hr1c1, cross Vr1c1]
    then: [corner r1c1 NW 1]
    say: The $N of $r1c1 is a line and its $W is a cross, so $its.
  - match: [line Hr1c1, line Vr1c1]
    then: [corner r1c1 NW 2]
    say: The $N and the $W of $r1c1 are lines, so $its.
  - match: [cross Hr1c1, cross Vr1c1]
    then: [corner r1c1 NW 0]
    say: The $N and the $W of $r1c1 are crosses, so $its.
  - match: [line Vr1c1]
    then: [corner r2c1 NW 01]
    say: A line already reaches $r2c1 at its $NW, and a dot takes only two, so $its.
  - match: [line Hr1c1]
    then: [corner r1c1 NW 12]
    say: The $N of $r1c1 is a line, so $its.
  - match: [cross Hr1c1]
    then: [corner r1c1 NW 01]
    say: The $N of $r1c1 is a cross, so $its.
example:
  board: |
    +   +   +   +
      . | .   .
    + x +   +   +
      .   .   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [corner r2c2 NW 1]
near-miss:
  board: |
    +   +   +   +
      . | .   .
    +   +   +   +
      .   .   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [corner r2c2 NW 1]
  comment: The line may turn left, so the corner has at most one line, and perhaps none.
