id: layout-elimination
name: The ways through a dot
tier: corners
family: Corner notes
rank: 50
aka: [vertex state, combination feasibility]
why: >-
  The loop can miss a dot, or pass it in one of six ways. Notes on two corners that lie side by side
  strike out some of those, and whatever the rest have in common holds.
spot: A dot with notes on two neighbouring corners, or with a note and a cross.
shapes:
  - match: [corner r2c1 NE 01, corner r2c2 NW 01, cross Vr1c2]
    then: [cross Vr2c2]
    say: >-
      A line between $r2c1 and $r2c2 could not go straight on past $walls, and neither cell has room
      for two lines at that dot, so it could not turn. So $then.
  - match: [corner r2c2 NW 12, cross Hr2c1]
    then: [corner r1c2 SW 12]
    say: >-
      The $NW corner of $r2c2 has a line, so the loop passes that dot. With $walls shutting off one
      edge it needs two of the other three, so $then.
  - match: [corner r2c2 NW 12, corner r2c1 NE 01]
    then: [corner r1c2 SW 12]
    say: >-
      The $NW corner of $r2c2 has a line, so the loop passes that dot. $r2c1 cannot take both lines
      there, so $then.
  - match: [corner r1c2 NW 02]
    then: [corner r1c1 NE 01]
    say: >-
      A bend round the $NE corner of $r1c1 would give $r1c2 a single line at that dot, where it has
      two or none. So $then.
example:
  board:
    - |
      +   +   +   +   +
        .   . x .   .
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
    - corner r2c2 NE 01
    - corner r2c3 NW 01
  then: [cross Vr2c3]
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
    - corner r2c2 NE 01
    - corner r2c3 NW 01
  then: [cross Vr2c3]
  comment: With the way straight on open, a line can run between the two cells without turning.
