const DOUBLE_CLICK_MS = 450;
const SAME_SPOT_PX = 24;

/**
 * The server often answers between the two halves of a double click. The second half is dropped when it would
 * land on a control that has just taken the first one's place, or on one marked `data-once`.
 */
export function guardAgainstDoubleClicks(layer: HTMLElement): void {
  let last: { control: Element | null; event: MouseEvent } | null = null;
  function onClick(event: MouseEvent): void {
    // A key press clicks too, with no position.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const control = event.target.closest('button, label, a');
    // A mouse counts its own clicks. Some browsers count every tap as a first one.
    const isFirstClick = event.detail === 1 && (event as PointerEvent).pointerType === 'mouse';
    const isSecondHalf =
      last !== null &&
      !isFirstClick &&
      event.timeStamp - last.event.timeStamp < DOUBLE_CLICK_MS &&
      Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < SAME_SPOT_PX;
    if (isSecondHalf && (control?.hasAttribute('data-once') || last?.control?.isConnected === false)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { control, event };
  }
  layer.addEventListener('click', onClick, { capture: true });
}
