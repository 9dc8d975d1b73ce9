// Mouse, pen and one finger on a playable board. The view itself pans and pinches.
const TAP_SLACK = { mouse: 5, pen: 8, touch: 12 };
// In half cells: a fast drag is followed in steps this long, so that it skips no dot.
const DRAG_STEP = 0.25;
// Where a swipe scrolls the page, a finger must rest for this many milliseconds before it can draw.
const HOLD_TO_DRAW = 500;
const [MAIN_BUTTON, SECOND_BUTTON] = [0, 2];

function watchPointers(board) {
  const { view } = board;
  const stage = view.part("stage");
  let press = null;

  const release = () => {
    clearTimeout(press.holding);
    view.point("ghost", null);
    press = null;
    view.isHeldStill = false;
  };
  const abandon = () => {
    if (!press) return;
    board.sheet.abandon();
    view.drawSheet();
    release();
  };

  stage.addEventListener("pointerdown", (event) => {
    // A second finger makes it a pinch.
    if (press || !event.isPrimary) return abandon();
    if (event.button !== MAIN_BUTTON && event.button !== SECOND_BUTTON) return;
    const point = view.pointAt(event);
    const isTooSmall = event.pointerType === "touch" && !view.suitsAFinger;
    const tool = event.button === SECOND_BUTTON && !board.tool.chooses ? TOOLS.crosses : board.tool;
    const drag = point && !isTooSmall ? tool.drag?.(board.sheet, point) : null;
    // A page says by `touch-action` that a swipe over its board is the page's own.
    const maySwipe = event.pointerType === "touch" && tool !== TOOLS.move && getComputedStyle(stage).touchAction !== "none";
    press = { id: event.pointerId, tool, drag, maySwipe, isTooSmall, point, start: point, from: event, y: event.clientY };
    if (maySwipe && drag) press.holding = setTimeout(hold, HOLD_TO_DRAW);
    view.isHeldStill = true;
    stage.setPointerCapture(event.pointerId);
    stage.classList.remove("sl-by-keyboard");
  });

  function hold() {
    if (press.isDrag) return;
    press.maySwipe = false;
    view.point("ghost", press.tool.aim(board.sheet.grid, press.start));
  }

  const keepFromPage = (event) => (event.touches.length > 1 || (press && !press.maySwipe)) && event.cancelable && event.preventDefault();
  stage.addEventListener("touchmove", keepFromPage, { passive: false });

  stage.addEventListener("pointermove", (event) => {
    const point = view.pointAt(event);
    const hovers = !press && point && event.pointerType !== "touch";
    view.point("ghost", hovers ? board.tool.aim(board.sheet.grid, point) : null);
    if (press?.id !== event.pointerId) return;
    const travelled = Math.hypot(event.clientX - press.from.clientX, event.clientY - press.from.clientY);
    press.isDrag ||= travelled > (TAP_SLACK[event.pointerType] ?? TAP_SLACK.mouse);
    if (!press.isDrag) return;
    if (press.drag && !press.maySwipe) return point && dragTo(point);
    view.isHeldStill = false;
    // A board that takes every touch scrolls the page itself when it has nowhere to pan.
    if (!press.maySwipe && view.viewport.showsAll && event.pointerType === "touch") scrollBy(0, press.y - event.clientY);
    press.y = event.clientY;
  });

  function dragTo(point) {
    const steps = Math.ceil(apart(press.point, point) / DRAG_STEP) || 1;
    for (let step = 0; step <= steps; step++) {
      press.drag(press.point.map((from, axis) => from + ((point[axis] - from) * step) / steps));
    }
    press.point = point;
    view.drawSheet();
  }

  stage.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { tool, start, isDrag, isTooSmall } = press;
    release();
    if (isDrag) return board.settle("user");
    if (!start) return;
    if (isTooSmall) return view.zoomForAFinger(start);
    const place = tool.aim(board.sheet.grid, start);
    if (place) board.use(tool, place, start);
  });
  stage.addEventListener("pointercancel", abandon);
  stage.addEventListener("pointerleave", () => view.point("ghost", null));
  stage.addEventListener("contextmenu", (event) => event.preventDefault());
}
