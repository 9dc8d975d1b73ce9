id: even-corner-on-two
name: A 2 that must bend
tier: corners
family: Corner notes
rank: 45
aka: [spiked 2, symmetric corner of a 2]
why: >-
  With two lines or none at one corner, the 2 is a bend round that corner or the opposite one. Both
  bends end at the other two corners, which get one line each.
spot: A 2 with a sealed or even corner. Mark the two corners beside it.
match: [clue r1c1 2, corner r1c1 NW 02]
then: [corner r1c1 NE 1, corner r1c1 SW 1]
say: >-
  The 2 at $r1c1 has two lines or none at its $NW corner, so it bends round that corner or the
  opposite one. Either way $its.
brief: the 2 at $r1c1 bends round that corner or the opposite one, and either way $its
example:
  board:
    - |
      +   +   +   +
        .   .   .
      +   +   +   +
        .   2   .
      +   +   +   +
        .   .   .
      +   +   +   +
    - corner r2c2 NW 02
  then: [corner r2c2 NE 1, corner r2c2 SW 1]
near-miss:
  board:
    - |
      +   +   +   +
        .   .   .
      +   +   +   +
        .   2   .
      +   +   +   +
        .   .   .
      +   +   +   +
    - corner r2c2 NW 1
  then: [corner r2c2 NE 1, corner r2c2 SW 1]
  comment: >-
    One line at a corner allows two parallel sides as well as a bend, so the other corners stay
    open.
