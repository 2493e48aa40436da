import { pageScript } from './page-script.ts';

/** Runs in the page. */
function findFaults() {
  const SMALLEST_PX = 11;
  const SLACK_PX = 2;
  /** A longer run of letters may be wider than any line. */
  const LONGEST_WORD = 13;
  const AXES = [
    ['overflowX', 'left', 'right'],
    ['overflowY', 'top', 'bottom'],
  ];
  const root = document.querySelector('dialog[open]') ?? document.querySelector('#screen');
  const faults = new Set();

  function isShown(element) {
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
    for (let box = element; box; box = box.parentElement)
      if (getComputedStyle(box).clipPath === 'inset(50%)') return false;
    return !element.closest('option, textarea, .katex, [role=tooltip]');
  }

  /** The part of a rectangle that is in sight. What scrolls out of it is no fault, and what is cut off is. */
  function inSight(name, element, rectangle) {
    const seen = rectangle.toJSON();
    const scrolls = new Set();
    for (let box = element; root.contains(box); box = box.parentElement) {
      const style = getComputedStyle(box);
      const isWindow = box === root && box.matches('dialog');
      const edges = (isWindow ? document.body : box).getBoundingClientRect();
      for (const [overflow, start, end] of AXES) {
        if (style[overflow] === 'visible' && !isWindow) continue;
        // The phrase scrolls by itself, and an ellipsis shows that there is more.
        const hasEllipsis = style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none';
        const isMeant = box.matches('.phrase-lines') || hasEllipsis;
        if (isMeant || /auto|scroll/.test(style[overflow])) scrolls.add(overflow);
        const isOutside = seen[start] < edges[start] - SLACK_PX || seen[end] > edges[end] + SLACK_PX;
        if (isOutside && !scrolls.has(overflow)) faults.add(`${name} is clipped`);
        seen[start] = Math.max(seen[start], edges[start]);
        seen[end] = Math.min(seen[end], edges[end]);
      }
    }
    return { name, element, ...seen };
  }

  const texts = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, textContent } = walker.currentNode;
    if (!textContent.trim() || !isShown(element)) continue;
    const name = `“${textContent.trim().slice(0, 30)}”`;
    if (parseFloat(getComputedStyle(element).fontSize) < SMALLEST_PX - 0.1 && !element.closest('sub, sup'))
      faults.add(`${name} is too small`);
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    const frame = element
      .closest('.button, .plaque, .raised, .spell, .scroll, dialog')
      ?.getBoundingClientRect();
    const lines = [...range.getClientRects()];
    if (lines.length > 2 && textContent.length / lines.length < 3) faults.add(`${name} is squeezed`);
    if (lines.length > 1)
      for (const { 0: word, index } of textContent.matchAll(/\p{L}{2,}/gu)) {
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + word.length);
        const tops = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
        if (word.length <= LONGEST_WORD && tops.size > 1) faults.add(`“${word}” is broken`);
      }
    for (const { x, y, width, height } of lines) {
      // A line's box is taller than its letters.
      const line = inSight(name, element, new DOMRect(x, y + height * 0.2, width, height * 0.6));
      texts.push(line);
      if (frame && (line.left < frame.left - SLACK_PX || line.right > frame.right + SLACK_PX))
        faults.add(`${name} overflows its frame`);
    }
  }
  const controls = [...root.querySelectorAll('button, select, input, textarea, a.button')]
    .filter((element) => isShown(element) && !element.closest('.password'))
    .map((element) => {
      const name = element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent;
      return inSight(`[${name.slice(0, 30)}]`, element, element.getBoundingClientRect());
    });

  const all = [...texts, ...controls];
  for (const [index, one] of all.entries())
    for (const other of all.slice(index + 1)) {
      const shared = AXES.map(
        ([, start, end]) => Math.min(one[end], other[end]) - Math.max(one[start], other[start]),
      );
      if (Math.min(...shared) <= SLACK_PX) continue;
      if (!one.element.contains(other.element) && !other.element.contains(one.element))
        faults.add(`${one.name} overlaps ${other.name}`);
    }
  return [...faults];
}

/** Text and controls that are cut off, too small, broken inside a word, out of their frames or on top of each other. */
export const layoutFaults = (page) => page.evaluate(pageScript(findFaults));
