id: one-way-round
name: Only one way on
tier: loop
family: Closing too soon
rank: 55
aka: [corridor along a 1, forced continuation]
why: >-
  A line cannot turn round a corner that has room for one line only, as every corner of a 1 has. If
  crosses and such corners leave it one way on at each end, and those ways close a loop or come to a
  dead end, it is no line.
spot: An edge near both ends of one path, or two dots of a 3, where a 1 stops it from turning away.
shapes:
  - when:
      - closes: $e
        by: route
        way: $way
        ring: $ring
        through:
          - match: [clue r1c1 3]
            joins: [Dr1c1, Dr1c2, Dr2c1, Dr2c2]
          - match: [clue r1c1 2, corner r1c1 NW 02]
            joins: [Dr1c2, Dr2c1]
      - {not-the-loop: $ring, because: $why}
    then: [cross $e]
    say: >-
      Suppose that $e were a line. The crosses and corner notes would leave it no choice but to run
      along $way, and it would close $ring. But then $why, so $then.
  - when:
      - {dead-end: $e, way: $way}
    then: [cross $e]
    say: >-
      Suppose that $e were a line. The crosses and corner notes would leave it no choice but to run
      along $way, where it would have no way on at all. So $then.
example:
  board:
    - |
      +   +   +   +   +   +
        .   .   . x .   .
      +   +   +   +   +   +
        .   3   .   1   .
      +   +   +   +   +   +
        .   .   . x .   .
      +   +   +   +   +   +
        .   .   .   .   2
      +   +   +   +   +   +
    - corner r2c4 NW 01
    - corner r2c4 SW 01
  then: [cross Vr2c4]
near-miss:
  board: |
    +   +   +   +   +   +
      .   .   . x .   .
    +   +   +   +   +   +
      .   3   .   2   .
    +   +   +   +   +   +
      .   .   . x .   .
    +   +   +   +   +   +
      .   .   .   .   2
    +   +   +   +   +   +
  then: [cross Vr2c4]
  comment: A 2 lets the line turn away from the 3 at one end.
