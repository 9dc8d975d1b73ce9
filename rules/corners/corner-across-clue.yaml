id: corner-across-clue
name: A corner note crosses a clue
tier: corners
family: Corner notes
rank: 40
aka: [opposite corner of a clue]
why: Two opposite corners of a cell share out its four sides, so their counts add up to the clue.
spot: From any corner note on a clue, look at the corner diagonally across the cell.
shapes:
  - match: [clue r1c1 2, corner r1c1 NW 1]
    then: [corner r1c1 SE 1]
    say: The 2 at $r1c1 has exactly one line at its $NW corner and needs one more, so $its.
    brief: the 2 at $r1c1 needs one more, so $its
    chain: along the diagonal
  - match: [clue r1c1 2, corner r1c1 NW 0]
    then: [corner r1c1 SE 2]
    say: The 2 at $r1c1 has no line at its $NW corner and still needs two, so $its.
    brief: the 2 at $r1c1 still needs two, so $its
    chain: along the diagonal
  - match: [clue r1c1 2, corner r1c1 NW 2]
    then: [corner r1c1 SE 0]
    say: The 2 at $r1c1 has both its lines at its $NW corner, so $its.
    brief: that fills the 2 at $r1c1, so $its
    chain: along the diagonal
  - match: [clue r1c1 2, corner r1c1 NW 02]
    then: [corner r1c1 SE 02]
    say: The 2 at $r1c1 has both its lines or neither at its $NW corner, so $its.
    brief: the 2 at $r1c1 needs two in all, so $its
    chain: along the diagonal
  - match: [clue r1c1 2, corner r1c1 NW 01]
    then: [corner r1c1 SE 12]
    say: The 2 at $r1c1 has at most one line at its $NW corner and needs two in all, so $its.
    brief: the 2 at $r1c1 needs two in all, so $its
    chain: along the diagonal
  - match: [clue r1c1 2, corner r1c1 NW 12]
    then: [corner r1c1 SE 01]
    say: The 2 at $r1c1 has at least one of its two lines at its $NW corner, so $its.
    brief: the 2 at $r1c1 has only two in all, so $its
    chain: along the diagonal
  - match: [clue r1c1 1, corner r1c1 NW 12]
    then: [corner r1c1 SE 0]
    say: The 1 at $r1c1 has its one line at its $NW corner, so $its.
    brief: that uses up the 1 at $r1c1, so $its
  - match: [clue r1c1 1, corner r1c1 NW 02]
    then: [corner r1c1 SE 1]
    say: >-
      The $NW corner of the 1 at $r1c1 has two lines or none, and a 1 cannot afford two. Its line is
      elsewhere, so $its.
    brief: the 1 at $r1c1 cannot afford two, so $its
  - match: [clue r1c1 3, corner r1c1 NW 01]
    then: [corner r1c1 SE 2]
    say: The 3 at $r1c1 has only one line at its $NW corner and needs two more, so $its.
    brief: the 3 at $r1c1 needs two more, so $its
  - match: [clue r1c1 3, corner r1c1 NW 02]
    then: [corner r1c1 SE 1]
    say: >-
      The $NW corner of the 3 at $r1c1 has two lines or none, and a 3 cannot spare two. It needs one
      more line, so $its.
    brief: the 3 at $r1c1 cannot spare two and needs one more, so $its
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
    - corner r2c2 NW 1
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
  then: [corner r2c2 SE 1]
  comment: A blank cell has no total to share out.
