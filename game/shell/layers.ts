export function layer(id: 'world' | 'screen' | 'notices'): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}
