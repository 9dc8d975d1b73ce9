// What typed scripts use of the older ones in solve/, with which they share one scope.

/** What the worker gives back. Its keys depend on the question. */
// biome-ignore lint/suspicious/noExplicitAny: it is JSON from Python.
type EngineAnswer = Record<string, any>;
/** Buttons under a card, by their labels. */
type CardOffers = Record<string, (event: MouseEvent) => unknown>;

interface SolveSettings {
  lessons: Record<string, string>;
  course: { title: string; address: string; techniques: string[] }[];
  largestFile: number;
  fileTooLarge: string;
}

declare class Engine {
  constructor(settings: object);
  isReady?: boolean;
  ask(question: object, doing: string, wanted?: () => boolean): Promise<EngineAnswer | null>;
  cancel(): void;
}

declare class Panel {
  constructor(board: PlayableBoard, engine: Engine);
  root: HTMLElement;
  card: EngineAnswer | null;
  show(card: EngineAnswer | null, offers?: CardOffers): void;
  say(title: string, sentence: string, offers?: CardOffers): void;
  retire(): void;
}

declare class Helper {
  constructor(state: PageState, engine: Engine);
  state: PageState;
  board: PlayableBoard;
  engine: Engine;
  panel: Panel;
  turn: number;
  /** What is offered once the puzzle is solved. */
  afterSolving: CardOffers;
  /** What has been learned, if hints are to keep to it. */
  fitting: () => { learned: string[]; lessons: SolveSettings["course"] } | null;
  puzzle(): { clues: string[]; marks: string[] };
  notes(): string[];
  assuming(): { assume_unique: boolean };
  newTurn(): number;
  ask(ask: string, doing: string, more?: object): Promise<EngineAnswer | null | undefined>;
  tell(answer: EngineAnswer | null | undefined): void;
  tellHint(answer: EngineAnswer | null | undefined, index?: number): void;
  boardChanged(change: BoardChange): void;
  remember(entry: object): void;
  dropHint(): void;
  checkClues(): void;
  keepOnlySuspects(): void;
}

declare class Loader {
  constructor(state: PageState, engine: Engine, settings: SolveSettings, opening: () => Opening);
  clear(): number;
  refuse(message: string): void;
  readGiven(text: string, opening: Opening): void;
  readFile(file: File): void;
  offer(puzzles: EngineAnswer[]): void;
}

declare class ClueEditor {
  constructor(board: PlayableBoard);
  show(isOpen: boolean): void;
}

/** The element whose id is `solve-` and this name. */
declare function byId<Kind extends HTMLElement = HTMLElement>(name: string): Kind;
declare function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  text: string,
  properties?: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag];
declare function showBoard(board: PlayableBoard): void;
declare function copy(text: string, button: Element): Promise<void>;
declare function save(blob: Blob, name: string): void;
declare function offerSharing(state: PageState, engine: Engine, helper: Helper): void;

interface SlitherlinkCalls {
  solvePage: object;
  /** Only a page that is part of a site has it. */
  progress?: { learned(): string[]; drillsAddress(id: string): string | null };
}
