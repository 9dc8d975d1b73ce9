id: colour-bottleneck
name: A bottleneck
tier: loop
family: Staying connected
rank: 40
aka: [choke point, colour disconnection]
why: >-
  The inside of the loop is one connected area, and so is the outside. If the only way between two
  parts of one colour leads through a cell, that cell has their colour.
spot: A patch of one colour that is nearly surrounded by the other. Look for its last way out.
shapes:
  - when:
      - {bottleneck: $cell, side: inside, room: $room, holding: $near, away-from: $away}
    then: [opposite $cell outside]
    say: >-
      If $cell were outside, lines and outside cells would wall in $room. But there is inside both
      in there ($near) and beyond the wall ($away). The inside is all one piece, so $then.
  - when:
      - {bottleneck: $cell, side: outside, room: $room, holding: $near, away-from: $away}
    then: [same $cell outside]
    say: >-
      If $cell were inside, lines and inside cells would wall in $room. But there is outside both in
      there ($near) and beyond the wall ($away). The outside is all one piece, so $then.
  - when:
      - {bottleneck: $cell, side: either, wall: $wall, room: $room, holding: $near, away-from: $away}
    then: [opposite $cell $wall]
    say: >-
      If $cell and $wall were one colour, lines and cells of that colour would wall in $room. But
      the other colour is both in there ($near) and beyond the wall ($away). Each side of the loop
      is all one piece, so $then.
  # What is left of the idea once the neck has closed.
  - when:
      - {cut-off: $cells, side: inside, edges: $e, away-from: $far}
    then: [cross $e]
    say: Outside cells leave no way from $cells to $far. The inside is all one piece, so $then.
  - when:
      - {cut-off: $cells, side: outside, edges: $e, away-from: $far}
    then: [cross $e]
    say: Inside cells leave no way from $cells to $far. The outside is all one piece, so $then.
  - when:
      - {cut-off: $cells, side: either, wall: $wall, edges: $e, away-from: $far}
    then: [cross $e]
    say: >-
      Cells on the same side as $wall leave no way from $cells to $far. Each side of the loop is all
      one piece, so $then.
  - match: [same r1c1 r2c1]
    then: [cross Hr2c1]
    say: $given, so $then.
words:
  $near: &where
    border: round the border
    cell: at $cell
    coloured-cell: at $cell
    beside-line: beside the line on $edge
    needed-by-clue: beside a line that $clue needs
  $away: *where
  $far:
    border: the border
    cell: $cell
    coloured-cell: the $colour cell $cell
    beside-line: the $colour beside the line on $edge
    needed-by-clue: the $colour that $clue needs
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
    - same r3c3 outside
    - opposite r2c3 outside
    - opposite r3c2 outside
    - opposite r3c4 outside
  then: [same r4c3 outside]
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
    - same r3c3 outside
    - opposite r2c3 outside
    - opposite r3c2 outside
  then: [same r4c3 outside]
  comment: The outside cell has two ways out, to the right and down, and needs only one.
