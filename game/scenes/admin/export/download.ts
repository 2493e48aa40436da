import type { ImportTemplateQuery } from '../../../net/generated/admin.ts';

const KEEP_MS = 60_000;

export function download({ fileName, mimeType, base64 }: ImportTemplateQuery['importTemplate']): void {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  const href = URL.createObjectURL(new Blob([bytes], { type: mimeType }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // Some browsers read the address only once the person has said where to save.
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
