// What the scripts in practice/ are given by the build, and what they share with other scripts.

interface CourseLesson {
  name: string;
  title: string;
  part: string;
  address: string;
  techniques: string[];
  /** The technique that each exercise practises, by the exercise's name; a whole puzzle has "". */
  exercises: Record<string, string>;
}

interface CourseTechnique {
  name: string;
  routine: boolean;
  /** How many positions there are to practise it on. */
  drills: number;
  /** The other techniques that the easiest of those takes. */
  needs: string[];
}

declare const COURSE: { lessons: CourseLesson[]; techniques: Record<string, CourseTechnique> };

/** How a technique has gone in practice. `due` is a local date, as 2030-01-31. */
interface Standing {
  level: number;
  due: string;
  right: number;
  missed: number;
}

interface PracticeRecord {
  version: 1;
  techniques: Record<string, Standing>;
  /** The lessons that the placement test found known. */
  placed: string[];
  /** The whole puzzles that are solved. */
  puzzles: string[];
}

interface ExerciseStore {
  done(): Set<string>;
  keep(names: Iterable<string>, latest: string | null): void;
  keptWork(name: string, clues: string[]): string[];
  keepWork(name: string, clues: string[], facts: string[]): void;
  latest(): string | null;
  forgetWork(): void;
}

interface PackedLight {
  under: number[];
  over: number[];
  key: string[];
  named: string[];
  areas: Area[];
}

/** The part of an exercise's sheet that a drill has. Words and pictures are numbers of pieces. */
interface DrillSheet {
  tool: string;
  answers: Record<string, number>;
  helps: Record<string, number>;
  hints: { marks: string[]; where: string; outline: Area; name: string; what: string; used: PackedLight }[];
  reasons: { words: number[]; light: PackedLight; frames: PackedLight[] }[];
}

interface StoredDrill {
  task: string;
  clues: string[];
  /** The solution, `l` or `x` an edge, in capitals where the mark is given. */
  edges: string;
  crop: Area | null;
  needs: string[];
  /** Whether its words can be turned with it. */
  turns: boolean;
  sheet: DrillSheet;
}

interface StoredDrills {
  drills: StoredDrill[];
  pieces: string[];
}

type DrillOutcome = "right" | "helped" | "missed";

/** What a session asks next. A `size` is 0 for a close-up, 1 for a small board and 2 for a full one. */
interface DrillQuestion {
  id: string;
  size: number;
  heading: string;
  isNamed: boolean;
}

interface PracticeSession {
  title: string;
  /** In a test there are no hints, and no second try. */
  isTest?: boolean;
  /** The size of board, where the learner may choose it. */
  size?: number;
  next(): DrillQuestion | null;
  answered(id: string, outcome: DrillOutcome): void;
  /** What to say when there are no more questions. */
  ending(): (string | Node)[];
}

declare class Grid {
  constructor(rows: number, cols: number);
  cells(): string[];
  edges(): string[];
}
