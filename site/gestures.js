// Taps, drags, pinches and the wheel, as `tap(point)` and `move(zoom, point, slide)`.
const TAP_SLACK = 6;

function watchGestures(element, { tap, hover, move }) {
  const fingers = new Map();
  let travelled = 0;
  const pointOf = (event) => {
    const { left, top } = element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const grip = () => {
    const [[ax, ay], [bx, by] = [ax, ay]] = fingers.values();
    return { middle: [(ax + bx) / 2, (ay + by) / 2], spread: Math.hypot(ax - bx, ay - by) };
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    travelled = fingers.size ? Infinity : 0;
    fingers.set(event.pointerId, pointOf(event));
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return hover(pointOf(event));
    const before = grip();
    fingers.set(event.pointerId, pointOf(event));
    const after = grip();
    const slide = after.middle.map((value, axis) => value - before.middle[axis]);
    travelled += Math.hypot(...slide);
    if (travelled > TAP_SLACK) move(before.spread ? after.spread / before.spread : 1, before.middle, slide);
  });
  element.addEventListener("pointerup", (event) => {
    if (fingers.delete(event.pointerId) && travelled <= TAP_SLACK) tap(pointOf(event));
  });
  element.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
  // A pinch on a touchpad arrives as the wheel with Ctrl held. The plain wheel scrolls the page.
  const zoom = (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    move(Math.exp(-clamp(event.deltaY, -30, 30) / 100), pointOf(event), [0, 0]);
  };
  element.addEventListener("wheel", zoom, { passive: false });
}
