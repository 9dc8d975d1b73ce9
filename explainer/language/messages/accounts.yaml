# Logs and walkthroughs.

cited:
  given: $fact (given)
  clash: supposing that $supposed ends in a clash
  case: if $supposed, then $fact

opening:
  grid: The grid is $details.
  author: set by $author
  marks: with $marks already made
  moves: The walkthrough has $moves, including $keys. The hardest tier is $tier.

# The ninths of the board.
part:
  all: whole board
  NW: top left
  N: top
  NE: top right
  W: left side
  middle: middle
  E: right side
  SW: bottom left
  S: bottom
  SE: bottom right

where:
  all: across the board
  NW: at the top left
  N: at the top
  NE: at the top right
  W: on the left
  middle: in the middle
  E: on the right
  SW: at the bottom left
  S: at the bottom
  SE: at the bottom right

chapter:
  opening: The opening
  key: "$part: $idea at $cell"
  what-if: "$part: what if $facts?"

# A move that is named by its form, and not by its technique.
idea:
  named: '"$technique"'
  what-if: a what-if
  chain: a chain $way

# How a walkthrough opens. An $idea is a technique's name, and a $kind is a tier or a status.
overview:
  kind: This is $puzzle $kind.
  by: $puzzle by $author
  marks: We take it up with $marks already made.
  start: The break-in is $where, at $cell.
  clash: The clash comes $where, at $cell (move $move).
  hardest: The hardest it gets is $idea, at $cell (move $move).
  easy: Basics and patterns decide $easy of its $edges edges, and the rest takes $keys.
  further: Basics and patterns decide $easy of its $edges edges, and it gets further with $keys.
  no-easy: Basics and patterns give nothing to start with, and it takes $keys.
  only: That move is $idea, $where (move $move).
  break-in-is-crux: "The break-in, $where, is also the crux: $idea (move $move)."
  break-in: The break-in is $where (move $move).
  crux: The crux is $idea, $where (move $move).
  what-ifs: They include $count.
  all-what-ifs: Each is a what-if.
  long: That takes $steps steps of trial and error, so you may prefer to take its result on trust.

theme:
  all: Every clue is a $value.
  mostly: Nearly every clue is a $value.
  lattice: The ${value}s make a lattice, on every other row and column.
  of-0: A 0 gives nothing but crosses, so the question is where there is still room for a loop.
  of-1: The loop can never turn round a 1, so it is kept to narrow ways between them.
  of-2: A 2 settles little alone, but hands a line or a bend on to the next along a diagonal, so one choice runs a long way.
  of-3: The loop passes all four dots of a 3, so it has to thread them all without closing early.
  motif: It is built on one block of clues, $rows as at $cell, which comes $times.
  over: over
  pieces: Every block soon has the same $lines, and the puzzle is how to join those pieces into one loop.
  rows: Most of the work is in rows $first to $last.
  columns: Most of the work is in columns $first to $last.
  recurring: The technique that it uses most is "$technique", in $count from move $move on.
  one-loop: Most wrong choices fail because there can be only one loop.
  always-one-loop: Each wrong choice fails because there can be only one loop.

kind:
  done: that is already finished
  basics: that falls to the basic rules alone
  patterns: that needs nothing beyond the standard patterns
  corners: that turns on counting lines at corners
  colouring: that turns on colouring the cells inside and outside the loop
  loop: that turns on the lines having to make one loop
  together: that turns on taking several clues together
  what-if: that cannot be finished without a what-if
  search: that needs what-ifs within what-ifs
  stuck: that is left unfinished here
  ambiguous: with more than one solution
  unsolvable: that turns out to have no solution

account:
  sentence: $clause.
  opens: That opens $edges.
  opens-and-settles: That opens $edges and settles $parts.
  settles: That settles $parts.
  easy: Basics and patterns decide $edges.
  easy-and-settles: Basics and patterns decide $edges and settle $parts.
  part: the $part
  many-parts: much of the board
  finishes: The rest is routine.
  easy-finish: Basics and patterns do the rest.

# A key move's argument. A $clause is a rule's `brief`, and a $way its `chain`.
argument:
  since: Since $facts, $clause.
  and-since: And since $facts, $clause.
  seen: We saw that $facts, and $clause.
  and-seen: We also saw that $facts, and $clause.
  recalled: Recall that $facts; $clause.
  seen-all: We saw that $facts. $clause.
  and-seen-all: We also saw that $facts. $clause.
  from-moves: $fact (moves $move)
  matches: $first matches $second
  differs: $first differs from $second
  aim: It takes a chain of notes to show that $facts.
  groundwork: First, some groundwork.
  so: So $clause.
  recall: Recall that $facts.
  from-move: $fact (move $move)
  chain: that carries $way through $clues, corner to opposite corner, so $facts
  bare-chain: that carries $way, so $facts
  then: Then $clauses.
  next: Next $clauses.
  forced: Follow the forced edges until $facts.
  forced-by: Follow the forced edges past $clues until $facts.

chains:
  disagree: >-
    Two chains of colour disagree: the one $old says $old_value, and the one $new says $new_value.
  by-clues: through $clues
  by-cells: by way of $cells
  direct: over a single edge
  given: that we started from

picture:
  case: "If $facts:"
  one-chain: "If $facts, by one chain $fact:"
  other-chain: "By the other, $fact:"

# By the meaning of a mark.
key:
  exactly one: An arc in a corner says that exactly one of those two sides is a line.
  none or both: Two arcs in a corner say that both sides there are lines, or neither is.
  at most one: A dotted arc in a corner says that at most one of those two sides is a line.
  at least one: A wedge in a corner says that at least one of those two sides is a line.
  inside: Green cells are inside the loop.
  outside: Hatched cells are outside the loop.
  A and A′ are opposite: Cells with one letter are one colour, and A′ is the opposite of A.
  no clue: A dashed ring marks a cell that matters because it has no clue.
  the area: The area in question is tinted blue.

run:
  and: $first, and $second
  then: $first; $second
  both: $first and$second
  it: it
  onward: From there $clause.
  elsewhere: $where, $clause
  likewise: $first, and the same goes for $places
  applies: '"$technique" applies at $place'
  new: $technique.
  again: The same goes for $places.
  twice: The same reasoning serves there once more.
  round: Routine steps round $first add $marks.
  start-with: Start with $clues.
  all-clues: the ${value}s
  few: A few routine marks go in round $cell.

# Each of these three sections has ways to say one thing, which are used in turn.
link: {then: then $clause, plain: $clause, now: now $clause, again: $clause}

run-on:
  runs: the loop runs on to $cell
  reach: routine steps reach $cell
  follow: the lines carry on as far as $cell

routine:
  add: Routine steps from $first to $last add $marks.
  follow: From $first to $last, $marks follow.
  give: The basics give $marks, from $first to $last.

passage:
  move: Move $first
  moves: Moves $first to $last
  summary: $marks ($techniques).
  no-marks: no new marks

title:
  solved: Solved
  stuck: Stuck
  ambiguous: More than one solution
  unsolvable: No solution

ending:
  solved: One loop of $lines meets every clue.
  stuck: In the position reached, $decided of the $all edges are decided.
  differ: "Two solutions differ on $count: $edges."
  conflict: "These clues cannot all hold: $clues."
  conflict-with-marks: "These clues cannot all hold, given the marks already made: $clues."
  clash: The last move ends in a clash. $step

pdf:
  key: Key
  places: The cell r3c4 is in row 3, column 4. A cross marks an edge that is not a line.
  corners: A mark in the corner of a cell says how many of the two sides there are lines.
  solution: "Solution $number, with violet where it differs:"
