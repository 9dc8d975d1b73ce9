// The drills of each technique, loaded when they are first wanted, and dealt without repeats.
const [CLOSE_UP, SMALL_BOARD, FULL_BOARD] = [0, 1, 2];
const MOST_CELLS_OF_A_SMALL_BOARD = 36;

/** @template Item @param {Item[]} items */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** The items that pass or, if none does, all. @template Item @param {Item[]} items @param {(item: Item) => unknown} test */
const preferring = (items, test) => (items.some(test) ? items.filter(test) : items);

class DrillShelf {
  /** @type {Map<string, any>} */
  loaded = new Map();
  /** @type {Map<StoredDrill, number>} */
  timesDealt = new Map();

  /** A page at a `file:` address cannot fetch, so data comes as a script. @param {string} path */
  async load(path) {
    const arrival = () =>
      new Promise((resolve, reject) => {
        const script = Object.assign(document.createElement("script"), { src: new URL(path, SITE_ROOT).href });
        script.addEventListener("data", (event) => resolve(Reflect.get(event, "detail")));
        for (const type of ["load", "error"]) script.addEventListener(type, () => reject(new Error(path)));
        document.head.append(script);
      });
    if (!this.loaded.has(path)) this.loaded.set(path, await arrival());
    return this.loaded.get(path);
  }

  /** Of that size, taking nothing that is unmet, and seldom seen, as far as there are such. @param {DrillQuestion} question */
  async deal({ id, size }) {
    /** @type {StoredDrills} */
    const { drills, pieces } = await this.load(`practice/drills/${id}.js`);
    const known = [...learning.met(), ...COURSE.techniques[id].needs, ...taughtBefore(id)];
    const fair = preferring(drills, ({ needs }) => needs.every((each) => known.includes(each)));
    const sized = preferring(fair, ({ clues, crop }) => {
      const isSmall = clues.join("").length <= MOST_CELLS_OF_A_SMALL_BOARD;
      return size === CLOSE_UP ? crop : size === (isSmall ? SMALL_BOARD : FULL_BOARD);
    });
    /** @param {StoredDrill} each */
    const timesOf = (each) => this.timesDealt.get(each) ?? 0;
    const drill = anyOf(sized.filter((each) => timesOf(each) === Math.min(...sized.map(timesOf))));
    this.timesDealt.set(drill, timesOf(drill) + 1);
    const turning = new Turning(drill.turns ? Math.floor(Math.random() * 8) : 0, drill.clues);
    const { position, sheet, crop } = turning.drill(drill, pieces);
    return { position, sheet, crop: size === CLOSE_UP ? crop : null, task: drill.task, needs: drill.needs };
  }
}

/** The techniques of its lesson and of the earlier ones. @param {string} id */
function taughtBefore(id) {
  const own = COURSE.lessons.findIndex((lesson) => lesson.techniques.includes(id));
  return COURSE.lessons.slice(0, own + 1).flatMap((lesson) => lesson.techniques);
}

// biome-ignore lint/correctness/noUnusedVariables: drilling.js uses it
const drillShelf = new DrillShelf();
