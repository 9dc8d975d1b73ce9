# Hints, mistakes and answers about an edge.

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
