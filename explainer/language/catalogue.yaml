# All wording that is no rule's own. A message is known as `section.key`, and has `$names` as a
# rule's `say` does. One that ends in a full stop is a sentence, and opens with a capital.

number: {0: no, 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine}

list:
  more: $number more
  within: $more within $area

moves:
  found: This position has $moves open.
  cut-short: The time or the budget ran out after $moves, so there may be more.
  move: "At $cell: $marks."
  steps: It takes $steps.
  opens: It opens $edges.

area:
  row: row $first
  rows: rows $first to $last
  column: column $first
  columns: columns $first to $last

direction:
  N: top
  E: right
  S: bottom
  W: left
  NW: top left
  NE: top right
  SE: bottom right
  SW: bottom left

place:
  outside: the outside
  beyond: the space beyond the border
  many-cells: the $number cells from $first to $last
  many-edges: $number edges
  part: the $part of $cell
  its-part: its $part
  all-sides: all four sides of $cell
  all-its-sides: all four of its sides
  corner: the $part corner of $cell
  its-corner: its $part corner
  outer-corner: the outer corner that holds $edges
  clue: the $value at $cell
  clues: the ${value}s at $cell
  new-clue: a $value at $cell
  line: the line on $edge
  cross: the cross on $edge

# A fact's $value is from one of the sections `value`, `clue` and `count`.
fact:
  plain: $subject $verb $value
  relation: $subject $verb on $value of the loop
  contradiction: there is a contradiction

# As a fact stands, as it is only supposed, and as the two sides of a clash.
verb: {is: is, are: are, has: has}
were: {is: were, are: were, has: had}
must: {is: would have to be, are: would have to be, has: would need}
already: {is: is already, are: are already, has: already has}

value:
  line: a line
  lines: lines
  cross: a cross
  crosses: crosses
  inside: inside
  outside: outside
  same: the same side
  opposite: opposite sides
  same-colour: the same colour
  opposite-colour: opposite colours

clue: {0: a 0, 1: a 1, 2: a 2, 3: a 3, 4: a 4}

count:
  0: no line
  1: exactly one line
  2: two lines
  01: at most one line
  12: at least one line
  02: two lines or none

# What a rule's `say` takes from the step, and what may follow it.
step:
  border: the border
  off-grid: a line would have to run beyond the border
  off-grid-at: a line would have to leave the grid at $dot
  all-outside: all beyond the border is outside
  like-outside: $fact, like the space beyond the border
  unlike-outside: $fact, unlike the space beyond the border
  clash: But $fact.
  clash-with-border: But the loop stays on the grid.
  narrowed: It is already known to have $before, so it has $after.
  suppose: Suppose that $facts.
  suppose-instead: Suppose instead that $facts.

# The same, for a rule's `brief`.
brief:
  so: $reason, so $facts
  with: $reason$afterword
  clash: ", but $fact"
  clash-with-border: ", which it cannot"
  narrowed: "; it already had $before, so it has $after"

# Each kind of witness that a condition gives. A rule's `words` may say it otherwise, with the
# same names.
witness:
  edges: $edges
  cells: $cells
  lines: $lines
  ends: $ends
  ring: a loop of $length edges
  ring-through: a loop through $clues
  area: the area from $first to $last
  area-at: the area at $cell
  row: row $number
  column: column $number
  walk: $legs
  line: the line on $edge
  clue: $clue
  off-grid: it would have to leave the grid
  line-left-out: the line on $edge would be left out
  clue-too-many: $clue would get $lines
  clue-too-few: $clue would get only $lines
  clue-at-most: $clue would get at most $lines
  clue-empty: $clue would get no line
  border: the border
  cell: $cell
  coloured-cell: the $colour cell $cell
  beside-line: the $colour beside the line on $edge
  needed-by-clue: the $colour that $clue needs

colour: {inside: inside, outside: outside, other: other colour}

leg:
  N: $steps up
  E: $steps right
  S: $steps down
  W: $steps left
  round: round the outside and in by $edge

hint:
  solved: "Solved: one loop meets every clue."
  several: This puzzle has more than one solution.
  unchecked: Your marks could not be checked, so this holds only if they are right.
  ambiguous: More than one solution fits from here, so at some point you will have to choose.
  no-solution: This puzzle has no solution, whatever is marked. Check the clues for a typo.
  no-completion: No loop fits the clues and your marks. Which of them is at fault could not be told.
  no-move: The allowed techniques find no move from here.
  stopped: $cause before a move was found.
  conflict: No loop fits $clues.
  at-dot: at the dot at $dot
  at-clue: at $clue
  around: around $cell
  look: Look $spot.
  look-within: Look in $area, and above all $spot.
  idea: The idea is "$technique" ($tier).
  length: It takes $steps.
  shows: It shows that $facts.

mistake:
  somewhere: There is a mistake.
  within: There is a mistake in $area.
  one: One mark is wrong.
  many: $count are wrong in all.
  which-one: "One mark is wrong: $marks."
  which-many: "$count are wrong: $marks."
  incompatible: Some of your marks cannot all hold together, though each is in some solution.
  which-incompatible: >-
    These marks cannot all hold together: $marks. Each is in some solution, but no solution has
    them all.
  look-for: 'Look for this: "$technique".'
  takes: It takes "$technique" ($tier) to see why.
  unmet: Your lines close a loop, but leave $clues unmet.
  no-reason: No short reason was found.
  all-clash: Together they lead to a contradiction.
  it-clashes: It leads to a contradiction.
  one-clashes: $mark leads to a contradiction.
  shown: These steps show that $fact.
  shown-at-length: Nothing breaks soon, but $fact, as these steps show.

# Why a trace is not solved. Its $cause is from `stopped`.
reason:
  several: The puzzle has more than one solution.
  impossible: No loop fits the clues.
  impossible-with-marks: No loop fits the clues and the marks.
  unrefuted: $cause before the contradiction was found.
  stuck: $cause, with $edges undecided.
  edge-stuck: $cause, with $edge still undecided.
  edge-either-way: One solution has a line on $edge, and another has a cross.
  edge-decided: Only the steps that decide $edge are kept.

pdf:
  key: Key
  places: The cell r3c4 is in row 3, column 4. A cross marks an edge that is not a line.
  corners: A mark in the corner of a cell says how many of the two sides there are lines.
  solution: "Solution $number, with violet where it differs:"

stopped:
  rules: the allowed techniques go no further
  time: the time limit was reached
  budget: the budget for what-ifs ran out

why:
  answer: $fact.
  clues: the clues
  clues-and-marks: the clues and your marks
  follows: That follows from $start in $steps.
  follows-using: That follows from $start in $steps, using $techniques.

# A fact that a step cites, in the list under its sentence.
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

kind:
  done: that is already finished
  basics: that falls to the basic rules alone
  patterns: that needs nothing beyond the standard patterns
  corners: that turns on counting lines at corners
  colouring: that turns on colouring the cells inside and outside the loop
  loop: that turns on there being just one loop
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
