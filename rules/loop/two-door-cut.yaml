id: two-door-cut
name: A room with two doors
tier: loop
family: Staying connected
rank: 20
aka: [constriction, bottleneck]
why: >-
  The loop has work to do on both sides of this wall of crosses. It must go over and come back, and
  there are only two doors.
spot: A wall of crosses, often from border to border, with just two gaps in it.
shapes:
  - when:
      - {part: $part, joined-by: two-edges, doors: $doors}
      - {visits: $part, where: within, because: $here}
      - {visits: $part, where: beyond, because: $there}
    then: [line $doors]
    say: >-
      The loop must go into $part for $here, and out of it for $there. Crosses leave only two doors,
      one to go in by and one to come out by, so $then.
  # Crosses may cut a piece of either room loose, and a clue must not count on that piece.
  - when:
      - {part: $part, joined-by: nothing, edges: $e}
      - {visits: $part, where: beyond, because: $there}
    then: [cross $e]
    say: The loop must reach $there, and crosses leave no door into $part, so $then.
words:
  $here:
    clue: a line that $clue needs
example:
  board: |
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   + x +   +   +
      2   .   .   .   2
    +   +   + x +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
  then: [line Hr1c3, line Hr4c3]
near-miss:
  board: |
    +   +   +   +   +   +
      .   .   .   .   .
    +   +   + x +   +   +
      2   .   .   .   .
    +   +   + x +   +   +
      .   .   .   .   .
    +   +   +   +   +   +
  then: [line Hr1c3, line Hr4c3]
  comment: Nothing calls the loop to the right of the wall, so it may stay on the left.
