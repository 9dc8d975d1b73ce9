id: corner-colour
name: Corners and colours
tier: colouring
family: Corners in colour
rank: 30
aka: [colours and sectors]
why: >-
  Two cells that touch at a dot are parted by the two sides of a corner. One line there makes them
  opposite, and two lines or none makes them the same. It works in both directions.
spot: A corner noted as exactly one, or as two or none, ties the two cells beside it.
shapes:
  - match: [corner r2c2 NW 1]
    then: [opposite r1c2 r2c1]
    say: A walk round the $NW corner of $r2c2 crosses exactly one line, so $then.
    brief: a walk round that corner crosses the loop once, so $then
  - match: [corner r2c2 NW 02]
    then: [same r1c2 r2c1]
    say: A walk round the $NW corner of $r2c2 crosses two lines or none, so $then.
    brief: a walk round that corner crosses two lines or none, so $then
  - match: [opposite r1c2 r2c1]
    then: [corner r2c2 NW 1]
    say: $given, and a walk between them through $r2c2 must cross the loop once, so $its.
    brief: >-
      a walk from $r1c2 to $r2c1 through $r2c2 crosses the loop once, so $its
  - match: [same r1c2 r2c1]
    then: [corner r2c2 NW 02]
    say: $given, and a walk between them through $r2c2 cannot cross the loop just once, so $its.
    brief: >-
      a walk from $r1c2 to $r2c1 through $r2c2 cannot cross the loop just once, so $its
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
  then: [opposite r1c2 r2c1]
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
    - corner r2c2 NW 01
  then: [opposite r1c2 r2c1]
  comment: At most one line may be one or none, so the two cells may differ or agree.
