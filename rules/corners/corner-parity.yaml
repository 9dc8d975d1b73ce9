id: corner-parity
name: Three corners give the fourth
tier: corners
family: Corner notes
rank: 50
aka: [sector parity]
why: >-
  A corner with exactly one line is a change from line to cross, or back. Going once round a cell
  must end as it began, so the number of such corners is even.
spot: Any cell, even a blank one, with three corners each noted as exactly one or as two or none.
brief: a cell has an even number of corners with exactly one line, so $then
shapes:
  - match: [corner r1c1 NW 1, corner r1c1 NE 1, corner r1c1 SW 1]
    then: [corner r1c1 SE 1]
    say: >-
      Going round $r1c1, the sides change between line and cross an even number of times, once at
      each corner with exactly one line. The other three corners all make a change, so $its.
  - match: [corner r1c1 NW 02, corner r1c1 NE 1, corner r1c1 SW 1]
    then: [corner r1c1 SE 02]
    say: >-
      Going round $r1c1, the sides change between line and cross an even number of times, once at
      each corner with exactly one line. Two of the other three corners make a change, so $its.
  - match: [corner r1c1 NW 1, corner r1c1 NE 02, corner r1c1 SW 1]
    then: [corner r1c1 SE 02]
    say: >-
      Going round $r1c1, the sides change between line and cross an even number of times, once at
      each corner with exactly one line. Two of the other three corners make a change, so $its.
  - match: [corner r1c1 NW 1, corner r1c1 NE 02, corner r1c1 SW 02]
    then: [corner r1c1 SE 1]
    say: >-
      Going round $r1c1, the sides change between line and cross an even number of times, once at
      each corner with exactly one line. Just one of the other three corners makes a change, so
      $its.
  - match: [corner r1c1 NW 02, corner r1c1 NE 1, corner r1c1 SW 02]
    then: [corner r1c1 SE 1]
    say: >-
      Going round $r1c1, the sides change between line and cross an even number of times, once at
      each corner with exactly one line. Just one of the other three corners makes a change, so
      $its.
  - match: [corner r1c1 NW 02, corner r1c1 NE 02, corner r1c1 SW 02]
    then: [corner r1c1 SE 02]
    say: >-
      Going round $r1c1, the sides change between line and cross an even number of times, once at
      each corner with exactly one line. None of the other three corners makes a change, so $its.
example:
  board:
    - |
      +   +   +   +
        .   .   .
      +   +   +   +
        .   .   .
      +   +   +   +
        .   .   .
      +   +   +   +
    - corner r2c2 NW 1
    - corner r2c2 NE 1
    - corner r2c2 SW 1
  then: [corner r2c2 SE 1]
near-miss:
  board:
    - |
      +   +   +   +
        .   .   .
      +   +   +   +
        .   .   .
      +   +   +   +
        .   .   .
      +   +   +   +
    - corner r2c2 NW 1
    - corner r2c2 NE 1
    - corner r2c2 SW 01
  then: [corner r2c2 SE 1]
  comment: At most one may be odd or even, so the count of changes is not known.
