id: bridge-is-cross
name: A room with one door
tier: colouring
family: Counting crossings
rank: 18
aka: [one-door room, dead pocket]
why: >-
  Crosses wall this area off but for one edge. The loop could go in through it, but could never come
  out.
spot: A run of crosses, or crosses and the border, that all but encloses some dots.
when:
  - {part: $part, joined-by: one-edge, doors: $door}
then: [cross $door]
say: >-
  Crosses wall off $part, and its only door is $door. The loop could go in but not come back, so
  $then.
example:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   + x +   +   +
    x . x .   .   .
    +   +   +   +   +
      .   .   2   .
    +   +   +   +   +
  then: [cross Hr1c2]
near-miss:
  board: |
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
    x . x .   .   .
    +   +   +   +   +
      .   .   2   .
    +   + x +   +   +
  then: [cross Hr1c2]
  comment: With two doors the loop can go in by one and come out by the other.
