# A printed book, and the sheet that is its plainest form.

unsound:
  none: has no solution
  several: has more than one solution
  undecided: is too hard to check for a single solution

sheet:
  answers: "Answers: $title"
  page: Page $number of $total
  rules: >-
    Join neighbouring dots, across or down, into one loop that never touches or crosses itself.
    A number says how many sides of its cell are on the loop.
  answers-from: The answers start on page $page.
  several: One of several solutions
  unsure: May not be the only solution
  none: Has no solution
  not-found: No solution was found in time

book:
  contents: Contents
  rules: How to play
  puzzles: Puzzles
  hints: Hints
  techniques: Techniques
  solutions: Solutions
  count: Slitherlink puzzle
  range: $count, from $least to $most
  by: by $authors
  partly-by: with puzzles by $authors
  page: page $page
  pages: pages $first–$last
  hints-at: Hints on $pages
  solutions-at: Solutions on $pages
  new: "New here: "
  ungraded: not graded
  hints-note: >-
    Each hint is for the hardest moment of its puzzle. It shows how that part of the board stands by
    then, with a tint on the place to look at. The cell r3c4 is in row 3, column 4.
  idea: "The idea: "
  no-hint: No hint was found for this puzzle.

play:
  aim: Draw lines between neighbouring dots, across or down, so that both of these hold.
  loop: The lines make one closed loop, which never branches, touches or crosses itself.
  clues: >-
    Each number says how many of the four sides of its cell are on the loop. A cell with no number
    may have any amount.
  unknown: A question mark may stand for any number.
  unique: Every puzzle here has exactly one solution.
  puzzle: A puzzle
  solution: Its solution
  starting: Getting started
  crosses: >-
    Put a small cross wherever a line cannot go. Start round the 0s.
  counting: >-
    When a number has all its lines, cross its other sides. When it has only as many open sides as it
    needs, they are all lines.
  dots: >-
    A dot has two lines or none. So a line that reaches a dot must go on, and cannot enter a dead end.
  closing: Do not close the loop while a number is unmet, or another line lies off it.
  grading: Grades
  grades: >-
    A grade says how hard the hardest steps are, not how long the puzzle takes: a large one may be
    gentle.

article:
  aka: "Also called: $names."
  before: Before
  after: After
  suppose: Suppose
  case: Case $number
  spot: How to spot it
  near-miss: Where it does not apply
  claim: This does not follow
  used-in: It helps with $noun $numbers.

# A board that is too large for one page of a PDF.
large:
  whole: "The whole board; its parts follow, larger:"
  part: "Part $number of $count, $area:"
