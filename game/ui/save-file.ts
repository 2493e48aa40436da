const KEEP_MS = 60_000;

export function saveFile(content: Blob, fileName: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // Some browsers read the address only once the person has said where to save.
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
