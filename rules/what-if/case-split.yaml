id: case-split
name: The same in every case
tier: what-if
family: What-ifs
rank: 30
aka: [common to both solutions, shared consequence, forcing chains]
why: >-
  One of the cases is the true one. So whatever follows in all of them is true, even though it stays
  unknown which case that is.
spot: An edge whose two values lead to the same place, as the two ways round a cell often do.
brief: either way, $then
shapes:
  - split: [line Hr1c1, cross Hr1c1]
    say: >-
      Whether $Hr1c1 is a line or a cross, the rules lead to the same place: $then.
  - split: [opposite r1c1 outside, same r1c1 outside]
    say: >-
      Whether $r1c1 is inside or outside, the rules lead to the same place: $then.
example:
  board: |
    +   +   +   +
      2   .   .
    +   +   +   +
      .   .   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [line Hr1c2]
near-miss:
  board: |
    +   +   +   +
      .   .   .
    +   +   +   +
      .   2   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [line Hr2c3, line Vr3c2]
  comment: Away from the corner, the cases have nothing in common.
