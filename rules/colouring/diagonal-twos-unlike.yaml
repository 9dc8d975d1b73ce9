id: diagonal-twos-unlike
name: Diagonal 2s between unlike cells
tier: colouring
family: Clues in colour
rank: 35
aka: [unlike ends of a diagonal of 2s]
why: >-
  Diagonal 2s share two neighbours. If those were alike, all four outer neighbours would have the
  other colour. So when two outer neighbours differ, the shared ones differ too.
spot: Two diagonal 2s, with an inside cell beside one and an outside cell beside the other.
shapes:
  - match: [clue r2c2 2, clue r3c3 2, opposite r1c2 r3c4]
    then: [opposite r2c3 r3c2]
    brief: >-
      if $r2c3 and $r3c2 were alike, the 2s at $r2c2 and $r3c3 would give both $r1c2 and $r3c4 the
      other colour; but those differ, so $then
    say: >-
      $given. If $r2c3 and $r3c2 were alike, the 2s at $r2c2 and $r3c3 would make all their other
      neighbours the other colour. So $then.
  - match: [clue r2c2 2, clue r3c3 2, opposite r1c2 r4c3]
    then: [opposite r2c3 r3c2]
    brief: >-
      if $r2c3 and $r3c2 were alike, the 2s at $r2c2 and $r3c3 would give both $r1c2 and $r4c3 the
      other colour; but those differ, so $then
    say: >-
      $given. If $r2c3 and $r3c2 were alike, the 2s at $r2c2 and $r3c3 would make all their other
      neighbours the other colour. So $then.
example:
  board:
    - |
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
        .   2   .   .
      +   +   +   +   +
        .   .   2   .
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
    - opposite r1c2 r3c4
  then: [opposite r2c3 r3c2]
near-miss:
  board:
    - |
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
        .   2   .   .
      +   +   +   +   +
        .   .   2   .
      +   +   +   +   +
        .   .   .   .
      +   +   +   +   +
    - same r1c2 r3c4
  then: [opposite r2c3 r3c2]
  comment: With like outer neighbours, both 2s may be bends, one inside the other.
