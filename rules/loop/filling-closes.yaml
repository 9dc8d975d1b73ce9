id: filling-closes
name: A filling that would close the loop
tier: loop
family: Closing too soon
rank: 60
aka: [closing layout of a clue]
why: >-
  A cell with few fillings left can be tried by eye. If the lines of one filling, with the only ways
  on from their ends, would close a loop or come to a dead end, that filling is out.
spot: A 2 or a 3 that both ends of one path come close to.
shapes:
  - match: [clue r1c1 3]
    when:
      - closes: [Vr1c1, Hr2c1, Vr1c2]
        by: route
        way: $way
        ring: $ring
        through:
          - match: [clue r1c1 3]
            joins: [Dr1c1, Dr1c2, Dr2c1, Dr2c2]
          - match: [clue r1c1 2, corner r1c1 NW 02]
            joins: [Dr1c2, Dr2c1]
      - {not-the-loop: $ring, because: $why}
    then: [line Hr1c1]
    say: >-
      If the gap of the 3 at $r1c1 were its $N, the loop would have to run along $way, and would
      close $ring. But then $why, so $then.
  - match: [clue r1c1 2, cross Hr2c1]
    when:
      - closes: [Vr1c1, Vr1c2]
        by: route
        way: $way
        ring: $ring
        through:
          - match: [clue r1c1 3]
            joins: [Dr1c1, Dr1c2, Dr2c1, Dr2c2]
          - match: [clue r1c1 2, corner r1c1 NW 02]
            joins: [Dr1c2, Dr2c1]
      - {not-the-loop: $ring, because: $why}
    then: [line Hr1c1]
    say: >-
      If the $N of the 2 at $r1c1 were a cross too, the loop would have to run along $way, and would
      close $ring. But then $why, so $then.
  - when:
      - closes: [Hr1c1, Vr1c1]
        by: route
        way: $way
        ring: $ring
        through:
          - match: [clue r1c1 3]
            joins: [Dr1c1, Dr1c2, Dr2c1, Dr2c2]
          - match: [clue r1c1 2, corner r1c1 NW 02]
            joins: [Dr1c2, Dr2c1]
      - {not-the-loop: $ring, because: $why}
    then: [corner r1c1 NW 01]
    say: >-
      If the loop bent round the $NW of $r1c1, it would have to run along $way, and would close
      $ring. But then $why, so $then.
  - match: [clue r1c1 3]
    when:
      - {dead-end: [Vr1c1, Hr2c1, Vr1c2], way: $way}
    then: [line Hr1c1]
    say: >-
      If the gap of the 3 at $r1c1 were its $N, the loop would have to run along $way, and would
      then have no way on. So $then.
  - match: [clue r1c1 2, cross Hr2c1]
    when:
      - {dead-end: [Vr1c1, Vr1c2], way: $way}
    then: [line Hr1c1]
    say: >-
      If the $N of the 2 at $r1c1 were a cross too, the loop would have to run along $way, and would
      then have no way on. So $then.
  - when:
      - {dead-end: [Hr1c1, Vr1c1], way: $way}
    then: [corner r1c1 NW 01]
    say: >-
      If the loop bent round the $NW of $r1c1, it would have to run along $way, and would then
      have no way on. So $then.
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
      .   .   .   .
    +   +---+   +   +
      .   .   .   .
    + x +   + x +   +
      .   3   .   .
    +   +   +   +   +
      .   .   .   2
    +   +   +   +   +
  then: [line Hr3c2]
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +---+   +   +
      .   .   .   .
    + x +   +   +   +
      .   3   .   .
    +   +   +   +   +
      .   .   .   2
    +   +   +   +   +
  then: [line Hr3c2]
  comment: The right side of the 3 can turn off to the right, so nothing closes.
