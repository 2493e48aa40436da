/** How much of the bar the game's code takes. The rest is the Boot scene's. */
export const CODE_SHARE = 0.8;

/** Fills the bar that index.html shows from its first bytes. */
export function showProgress(fraction: number): void {
  const bar = document.querySelector<HTMLProgressElement>('#splash progress');
  if (bar) bar.value = fraction;
}

export function endSplash(): void {
  document.getElementById('splash')?.remove();
}
