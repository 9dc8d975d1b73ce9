id: corner-across-dot
name: A corner note crosses a dot
tier: corners
family: Corner notes
rank: 40
aka: [opposite sectors, opposite dlines]
why: >-
  Two corners that face each other across a dot share out its four edges, and a dot has two lines or
  none.
spot: From any corner note, look at the cell diagonally across the dot.
chain: along the diagonal
shapes:
  - match: [corner r1c1 SE 1]
    then: [corner r2c2 NW 1]
    say: The one line at the $SE corner of $r1c1 must go on across that dot, so $then.
    brief: that line must go on across the dot, so $then
  - match: [corner r1c1 SE 2]
    then: [corner r2c2 NW 0]
    say: The two lines at the $SE corner of $r1c1 fill that dot, so $then.
    brief: that fills the dot, so $then
  - match: [corner r1c1 SE 02]
    then: [corner r2c2 NW 02]
    say: >-
      No line is left loose at the $SE corner of $r1c1, and a dot has two lines or none, so $then.
    brief: no line is left loose at that dot, so $then
  - match: [corner r1c1 SE 12]
    then: [corner r2c2 NW 01]
    say: The $SE corner of $r1c1 takes at least one of the two lines that its dot allows, so $then.
    brief: a dot takes only two lines, so $then
example:
  board:
    - |
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
    - corner r2c2 SE 12
  then: [corner r3c3 NW 01]
near-miss:
  board:
    - |
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
    - corner r2c2 SE 01
  then: [corner r3c3 NW 01]
  comment: >-
    At most one says nothing across the dot: the facing corner may have none, one or two.
