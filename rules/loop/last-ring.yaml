id: last-ring
name: The only ring left
tier: loop
family: Staying connected
rank: 12
aka: [nothing but zeros, the loop must exist]
why: >-
  There has to be a loop, even if no clue asks for a line. When crosses have left just one closed
  way round, that is it.
spot: A puzzle of 0s, once every dead end and every bridge is crossed out.
when:
  - {only-ring: $ring}
then: [line $ring]
say: >-
  There has to be a loop, and the crosses leave room for just one, $ring. So those are
  ${result: all lines}.
words:
  $ring:
    ring: along the $length edges that are still undecided
example:
  board: |
    + x + x +   +   +
    x 0 x .   . x .
    + x + x + x + x +
    x . x .   . x .
    + x +   + x + x +
    x .   . x . x .
    + x +   +   +   +
  then: [line Hr1c3]
near-miss:
  board: |
    + x + x +   +   +
    x 0 x .   . x .
    + x + x +   +   +
    x . x .   . x .
    + x +   + x + x +
    x .   . x . x .
    + x +   +   +   +
  then: [line Hr1c3]
  comment: With a way across the middle there are three rings, and the loop could be any of them.
