# What is said to the setter of a draft.
draft:
  clash: No loop fits $facts together.
  misfit: No loop fits $facts.
  clash-with-marks: No loop fits $clues together with $marks.
  lopsided: with $symmetry symmetry, the clue at $clued needs one at $closed, which the draft keeps blank; put a ? there, or list it as open
  closed: The draft has several solutions, and no cell that may gain a clue.
repair:
  any: Any one of these leaves one solution.
  symmetric: Any one of these leaves one solution, and keeps the symmetry.
  add: Add $clues
  change: Change the $old at $cell to a $new
  with-tier: $edit. The tier is then $tier.
solutions:
  none: No solution
  one: One solution
  several: Several solutions
  counting: Still counting…
  undecided: Too hard to count
effect:
  clash: clashes
  clash-brief: clash
  nothing: forces nothing
  nothing-brief: none
  opens: opens $edges by $by
  opens-brief: +$edges
  basics: the basics
  sound: and leaves one solution
bench:
  tally: $forced of $edges edges forced
  beyond: The techniques that you allow do not finish it, and leave $edges open.
  grade: Difficulty $difficulty, $band
  grade-so-far: Difficulty so far $difficulty
  crux: The crux is $techniques near $cell, with $share of the edges decided.
  crux-search: The crux comes where no single what-if gives anything more.
  rivals: These two differ in whether the loop encloses $cells.
  far-from-sound: Any one of these leaves one solution. They take the fewest clues, and may leave a dull loop; “Finish it” makes one that winds.
  no-repair: No small repair was found.
  gave-up: The search gave up, and your draft is as it was. Try again, or give it more room, with fewer digits, more cells that may hold clues, or fewer demands.
requirement:
  met: It requires “$name”.
  unmet: It can be solved without “$name”.
  met-so-far: So far it requires “$name”.
  unmet-so-far: So far it does not require “$name”.
  untold: It would take too long to tell whether it requires “$name”.
  outdone: No puzzle of the $tier tier requires “$name”, since $others can always stand in for it. Choose another technique.
