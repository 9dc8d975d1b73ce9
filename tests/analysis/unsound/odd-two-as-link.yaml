# Unsound, but too seldom for a test on small grids to notice.
id: odd-two-as-link
name: A 3 or an odd 2 links two paths
tier: loop
rank: 20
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
      - match: [clue r1c1 2, corner r1c1 NW 1]
        joins: [Dr1c2, Dr2c1]
  - {not-the-loop: $ring, because: $why}
then: [cross $e]
say: >-
  Wherever its gap is, a 3 joins all four of its dots. So a line along $e would close $ring, but
  then $why. That means $then.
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
