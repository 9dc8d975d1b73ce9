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
  tier: string;
  /** How many positions there are to practise it on. */
  drills: number;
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
  keep(names: Iterable<string>): void;
  latest(): string | null;
}
