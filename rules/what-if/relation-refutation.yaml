id: relation-refutation
name: What if, for a corner or a colour?
tier: what-if
family: What-ifs
rank: 20
aka: [colour assumption, sector trial]
why: >-
  A colour or a corner count can be supposed just as an edge can. If that leads to a contradiction,
  it is struck out.
spot: >-
  Try a cell that belongs to a large group of related cells, so that one supposition sets many
  edges.
say: If $suppose, the rules would lead to a contradiction. So $then.
brief: so in fact $then
shapes:
  - refute: same r1c1 outside
  - refute: opposite r1c1 outside
  - refute: corner r1c1 NW 1
  - refute: corner r1c1 NW 02
  - refute: corner r1c1 NW 0
  - refute: corner r1c1 NW 2
example:
  board: |
    +   +   +   +   +
      . x . | 2   .
    + x + x +   +   +
      1 x 1   2   .
    +   +   +   +   +
    | .   2   2   3 |
    +---+   +   +---+
  then: [opposite r2c1 outside]
near-miss:
  board: |
    +   +   +   +
      .   .   .
    +   +   +   +
      .   2   .
    +   +   +   +
      .   .   .
    +   +   +   +
  then: [same r2c2 outside, opposite r2c2 outside]
  comment: The cell can be inside or outside, and neither leads to any trouble.
