id: no-islands
name: No islands
tier: loop
family: Staying connected
rank: 30
aka: [reachability colouring, surrounded cell]
why: >-
  The inside of the loop is one connected area, and so is the outside. So an area that is walled in
  by one colour, away from the other, cannot hold any of the other, and no line runs through it.
spot: A pocket of unshaded cells with only one colour, or lines, all round it.
shapes:
  - when:
      - {cut-off: $cells, side: inside, edges: $e, away-from: $far}
    then: [cross $e]
    say: >-
      Lines and outside cells wall $cells off from $far. The inside is all one piece, so none of it
      is there, and $then.
  - when:
      - {cut-off: $cells, side: outside, edges: $e, away-from: $far}
    then: [cross $e]
    say: >-
      Lines and inside cells wall $cells off from $far. The outside is all one piece, so none of it
      is there, and $then.
  - when:
      - {cut-off: $cells, side: either, wall: $wall, edges: $e, away-from: $far}
    then: [cross $e]
    say: >-
      Lines and cells on the same side as $wall surround $cells, away from $far. Each side of the
      loop is all one piece, so the other side does not reach there, and $then.
  - when:
      - {cut-off: $cells, side: inside, holding: $near, away-from: $far}
    then: [contradiction]
    say: Lines and outside cells wall $near off from $far, but the inside must be all one piece.
  - when:
      - {cut-off: $cells, side: outside, holding: $near, away-from: $far}
    then: [contradiction]
    say: Lines and inside cells wall $near off from $far, but the outside must be all one piece.
  - when:
      - {cut-off: $cells, side: either, wall: $wall, holding: $near, away-from: $far}
    then: [contradiction]
    say: >-
      Lines and cells on the same side as $wall part $near from $far, but each side of the loop must
      be all one piece.
  # What is left of the idea once the area is known to have the colour of its wall.
  - match: [same r1c1 r2c1]
    then: [cross Hr2c1]
    say: $given, so $then.
words:
  $near: &other-colour
    border: the border
    cell: $cell
    coloured-cell: the $colour cell $cell
    beside-line: the $colour beside the line on $edge
    needed-by-clue: the $colour that $clue needs
  $far: *other-colour
example:
  board:
    - |
      +   +   +   +   +   +
        .   .   .   .   .
      +   +   +   +   +   +
        .   .   .   .   .
      +   +   +   +   +   +
        .   .   .   .   .
      +   +   +   +   +   +
        .   .   .   .   .
      +   +   +   +   +   +
        .   .   .   .   .
      +   +   +   +   +   +
    - opposite r2c3 outside
    - opposite r3c2 outside
    - opposite r3c4 outside
    - opposite r4c3 outside
  then: [cross Hr3c3, cross Vr3c3, cross Vr3c4, cross Hr4c3]
near-miss:
  board:
    - |
      +   +   +   +   +   +
        .   .   .   .   .
      +   +   +   +   +   +
        .   .   .   .   .
      +   +   +   +   +   +
        .   .   .   .   .
      +   +   +   +   +   +
        .   .   .   .   .
      +   +   +   +   +   +
        .   .   .   .   .
      +   +   +   +   +   +
    - opposite r2c3 outside
    - opposite r3c2 outside
    - opposite r3c4 outside
  then: [cross Hr3c3, cross Vr3c3, cross Vr3c4, cross Hr4c3]
  comment: The cell below is not known to be inside, so the outside may still reach in that way.
