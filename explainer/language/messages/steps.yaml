# Places, facts and the parts of a step.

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
  unique: the puzzle has only one solution

# As a fact stands, as it is only supposed, and as the two sides of a clash.
verb: {is: is, are: are, has: has}
were: {is: were, are: were, has: had}
must: {is: would have to be, are: would have to be, has: would need}
already: {is: is already, are: are already, has: already has}

value:
  no-clue: no clue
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
  with-outside: " (counting the space beyond the border)"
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
  ragged-area: the area of $number dots between $first and $last
  dots: $dots
  one-way: one way, along $taken; but it could as well run along $spare
  either-way: two ways, along $taken or else along $spare
  clues: $together
  single-way: one way
  few-ways: $count ways
  objections: $faults
  clues-alone: the lines that $together still want ($wanted)
  dots-alone: the loose ends at the marked dots ($loose)
  clues-and-dots: the lines that $together still want ($wanted), and the loose ends at the marked dots ($loose)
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

fillings:
  heading: "All the ways to fill them:"
  alt: The same place is shown again, in each way that it can be filled.

objection:
  dot: go wrong at a dot
  fence: shut a loose end in
  clue: break $clues
  colours: go against the colours
  corner: go against a corner note
  ring: close a loop too soon

colour: {inside: inside, outside: outside, other: other colour}

leg:
  N: $steps up
  E: $steps right
  S: $steps down
  W: $steps left
  round: round the outside and in by $edge
