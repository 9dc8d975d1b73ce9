id: corner-closes
name: A bend that would close the loop
tier: loop
family: Closing too soon
rank: 30
aka: [closing corner]
why: >-
  The two sides of this corner lead from one end of a path to its other end. The loop may take one
  of them, but not both.
spot: Two ends of one path that lie diagonally across a cell.
shapes:
  - when:
      - closes: [Hr1c1, Vr1c1]
        ring: $ring
        through:
          - match: [clue r1c1 3]
            joins: [Dr1c1, Dr1c2, Dr2c1, Dr2c2]
          - match: [clue r1c1 2, corner r1c1 NW 02]
            joins: [Dr1c2, Dr2c1]
      - {not-the-loop: $ring, because: $why}
    then: [corner r1c1 NW 01]
    say: Lines on both the $N and the $W of $r1c1 would close $ring, but then $why. So $then.
  # What is left of the idea once a side is crossed, or a line takes the dot.
  - match: [cross Hr1c1]
    then: [corner r1c1 NW 01]
    say: The $N of $r1c1 is a cross, so the loop cannot bend round its $NW at all, and $then.
  - match: [line Vr1c1]
    then: [corner r2c1 NW 01]
    say: A bend round the $NW of $r2c1 would make a branch with the line there, so $then.
example:
  board: |
    +   +   +   +   +
      2   .   .   .
    +   +   +---+   +
      .   .   . | .
    +   +   +   +   +
      . | .   . | .
    +   +---+---+   +
      .   .   .   .
    +   +   +   +   +
  then: [corner r2c2 NW 01]
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   2
    +   +   +---+   +
      .   .   . | .
    +   +   +   +   +
      . | .   .   .
    +   +---+---+   +
      .   .   .   .
    +   +   +   +   +
  then: [corner r2c2 NW 01]
  comment: These ends belong to different paths, so a bend between them closes nothing.
