id: no-checkerboard
name: No checkerboard
tier: colouring
family: Colouring cells
rank: 18
aka: [checkerboard rule]
why: >-
  Four cells coloured like a checkerboard would put four lines on the dot between them. So a cell
  that differs from two diagonal cells of one colour is the odd one out, and the loop turns round
  it.
spot: Two diagonal cells of one colour, with a line at the dot between them.
match: [same r1c1 r2c2, line Vr1c2]
then: [line Hr2c2, cross Hr2c1, cross Vr2c2]
say: >-
  $r1c1 and $r2c2 are on the same side of the loop, and the line puts $r1c2 on the other. Four cells
  cannot make a checkerboard, so the loop turns round $r1c2: $then.
brief: >-
  a line parts $r1c2 from $r1c1; if $r2c1 matched $r1c2 the four cells would make a checkerboard, so
  $then
example:
  board:
    - |
      +   +   +
        . | .
      +   +   +
        .   .
      +   +   +
    - same r1c1 r2c2
  then: [line Hr2c2, cross Hr2c1, cross Vr2c2]
near-miss:
  board:
    - |
      +   +   +
        . | .
      +   +   +
        .   .
      +   +   +
    - opposite r1c1 r2c2
  then: [cross Vr2c2]
  comment: With opposite colours on the diagonal, the line may go straight on.
