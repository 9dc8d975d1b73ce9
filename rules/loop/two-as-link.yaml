id: two-as-link
name: A 2 links two paths
tier: loop
family: Closing too soon
rank: 18
aka: [virtual path through a spiked 2]
why: >-
  A 2 with two lines or none at one corner is a bend, and both bends join the same two dots. So the
  paths that meet it are already one path, and may not be closed early.
spot: >-
  A corner 2, or any 2 with an even corner. Trace the paths from both its ends as if it were drawn.
when:
  - closes: $e
    by: corridor
    ring: $ring
    through:
      - match: [clue r1c1 2, corner r1c1 NW 02]
        joins: [Dr1c2, Dr2c1]
  - {not-the-loop: $ring, because: $why}
then: [cross $e]
say: >-
  Either way it bends, a 2 with an even corner joins the same two dots. So a line along $e would
  close $ring, but then $why. That means $then.
example:
  board:
    - |
      +   +---+   +   +
        2   . | .   .
      +   +   +   +   +
      | .   . | .   .
      +---+   +   +   +
        .   .   .   .
      +   +   +   +   +
        .   .   .   2
      +   +   +   +   +
    - corner r1c1 NW 02
  then: [cross Hr3c2]
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +---+   +
      .   2   . | .
    +   +   +   +   +
      . | .   . | .
    +   +---+   +   +
      .   .   .   2
    +   +   +   +   +
  then: [cross Hr4c3]
  comment: >-
    With no even corner the 2 may take two parallel sides, and then it does not join these paths.
