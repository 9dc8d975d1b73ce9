id: three-as-link
name: A 3 links two paths
tier: loop
family: Closing too soon
rank: 20
aka: [virtual path through a 3]
why: >-
  Wherever its gap is, the three lines of a 3 join all four of its dots. So paths that touch the
  same 3 are already one path, and may not be closed early.
spot: Treat every 3 as a lump of line, and look for an edge that would join a lump to itself.
when:
  - closes: $e
    by: corridor
    ring: $ring
    through:
      - match: [clue r1c1 3]
        joins: [Dr1c1, Dr1c2, Dr2c1, Dr2c2]
      - match: [clue r1c1 2, corner r1c1 NW 02]
        joins: [Dr1c2, Dr2c1]
  - {not-the-loop: $ring, because: $why}
then: [cross $e]
say: >-
  Wherever its gap is, a 3 joins all four of its dots, just as a 2 that must bend joins two. So a
  line along $e would close $ring, but then $why. That means $then.
example:
  board: |
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +---+---+   +
      .   3   .   . | .
    +   +   +   +---+   +
      .   .   .   .   .
    +   +   +   +   +   +
      .   .   .   .   2
    +   +   +   +   +   +
  then: [cross Hr3c3]
near-miss:
  board: |
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +---+---+   +
      .   2   .   . | .
    +   +   +   +---+   +
      .   .   .   .   .
    +   +   +   +   +   +
      .   .   .   .   2
    +   +   +   +   +   +
  then: [cross Hr3c3]
  comment: A 2 need not join those two dots, so the path may be passing by.
