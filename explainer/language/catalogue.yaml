# All wording that is no rule's own. A message is known as `section.key`, and has `$names` as a
# rule's `say` does. One that ends in a full stop is a sentence, and opens with a capital.

number: {0: no, 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine}

list:
  more: $number more
  within: $more within $area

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
  new-clue: a $value at $cell
  line: the line on $edge
  cross: the cross on $edge

# A fact's $value is from one of the sections `value`, `clue` and `count`.
fact:
  plain: $subject $verb $value
  relation: $subject $verb on $value of the loop
  contradiction: there is a contradiction

verb: {is: is, are: are, were: were, has: has, had: had}

value:
  line: a line
  lines: lines
  cross: a cross
  crosses: crosses
  inside: inside
  outside: outside
  same: the same side
  opposite: opposite sides

clue: {0: a 0, 1: a 1, 2: a 2, 3: a 3, 4: a 4}

count:
  0: no line
  1: exactly one line
  2: two lines
  01: at most one line
  12: at least one line
  02: two lines or none
