// Mouse, pen and one finger on a playable board. The view itself pans and pinches.
const TAP_SLACK = { mouse: 5, pen: 8, touch: 12 };
// In half cells: a fast drag is followed in steps this long, so that it skips no dot.
const DRAG_STEP = 0.25;
const [MAIN_BUTTON, SECOND_BUTTON] = [0, 2];

function watchPointers(board) {
  const { view } = board;
  const stage = view.part("stage");
  let press = null;

  const release = () => {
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
    press = { id: event.pointerId, tool, drag, isTooSmall, point, start: point, from: event, y: event.clientY };
    view.isHeldStill = true;
    stage.setPointerCapture(event.pointerId);
    stage.classList.remove("sl-by-keyboard");
  });

  stage.addEventListener("pointermove", (event) => {
    const point = view.pointAt(event);
    const hovers = !press && point && event.pointerType !== "touch";
    view.point("ghost", hovers ? board.tool.aim(board.sheet.grid, point) : null);
    if (press?.id !== event.pointerId) return;
    const travelled = Math.hypot(event.clientX - press.from.clientX, event.clientY - press.from.clientY);
    press.isDrag ||= travelled > (TAP_SLACK[event.pointerType] ?? TAP_SLACK.mouse);
    if (!press.isDrag) return;
    if (press.drag) return point && dragTo(point);
    view.isHeldStill = false;
    // The board takes every touch, so it scrolls the page itself when it has nowhere to pan.
    if (view.viewport.showsAll && event.pointerType === "touch") scrollBy(0, press.y - event.clientY);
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
