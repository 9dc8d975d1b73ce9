id: linked-edges-close
name: Twin edges that close the loop
tier: loop
family: Closing too soon
rank: 50
aka: [equal edges, linked closure]
why: >-
  Edges between the same two colours are lines together or crosses together. If drawing them all
  would close a loop early, they are all crosses.
spot: Two paths whose ends face each other at two places, with the same colours across both gaps.
shapes:
  - when:
      - {closes: $e, by: linked, ring: $ring}
      - {not-the-loop: $ring, because: $why}
    then: [cross $e]
    say: >-
      The colours make $e lines together or not at all. As lines they would close $ring, but then $why.
      So $then.
  # What is left of the idea once one of the twins is crossed.
  - match: [same r1c1 r2c1]
    then: [cross Hr2c1]
    say: $given, so $then.
example:
  board:
    - |
      +   +   +   +   +   +
        .   .   .   .   .
      +   +---+   +---+   +
        . | .   .   . | .
      +   +---+   +---+   +
        .   .   .   .   .
      +   +   +   +   +   +
        .   .   .   .   .
      +   +   +   +   +   +
        .   .   .   .   2
      +   +   +   +   +   +
    - same r1c3 r3c3
  then: [cross Hr2c3, cross Hr3c3]
near-miss:
  board: |
    +   +   +   +   +   +
      .   .   .   .   .
    +   +---+   +---+   +
      . | .   .   . | .
    +   +---+   +---+   +
      .   .   .   .   .
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
      .   .   .   .   2
    +   +   +   +   +   +
  then: [cross Hr2c3, cross Hr3c3]
  comment: Nothing ties the two gaps together, so the loop may bridge one and leave the other.
