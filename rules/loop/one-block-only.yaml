id: one-block-only
name: An area out of reach
tier: loop
family: Staying connected
rank: 10
aka: [unreachable area, cut dot]
why: >-
  A single loop cannot jump a gap or pass a dot twice. If it has work to do elsewhere, it cannot
  also visit an area that is cut off, or joined by one dot only.
spot: An open area ringed by crosses, or one that hangs on a single dot.
shapes:
  - when:
      - {part: $part, joined-by: nothing, edges: $e}
      - {visits: $part, where: beyond, because: $why}
    then: [cross $e]
    say: Crosses cut $part off from $why. There is only one loop, so it stays out, and $then.
  - when:
      - {part: $part, joined-by: one-dot, edges: $e, gate: $gate}
      - {visits: $part, where: beyond, because: $why}
    then: [cross $e]
    say: >-
      The only way into $part is by the dot at $gate. The loop has to reach $why, which is not in
      there, and it cannot pass that dot twice. So it stays out, and $then.
example:
  board: |
    +   + x +   +   +
      .   .   .   .
    +   + x +   +   +
    x . x .   .   .
    +   +   +   +   +
      .   .   2   .
    +   +   +   +   +
  then: [cross Hr1c1, cross Vr1c1, cross Hr2c1, cross Vr1c2]
near-miss:
  board: |
    +   + x +   +   +
      .   .   .   .
    +   + x +   +   +
    x . x .   .   .
    +   +   +   +   +
      .   .   .   .
    +   +   +   +   +
  then: [cross Hr1c1, cross Vr1c1, cross Hr2c1, cross Vr1c2]
  comment: Nothing shows that the loop goes anywhere else, so it might be just this one cell.
