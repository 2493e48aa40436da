import type { ImportTemplateQuery } from '../../../net/generated/admin.ts';
import { saveFile } from '../../../ui/save-file.ts';

/** Files travel through GraphQL as base64. */
export const base64Of = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^data:.*?(;base64,|$)/, ''));
    reader.onerror = () => reject(new Error('The file cannot be read.'));
    reader.readAsDataURL(file);
  });

export function download({ fileName, mimeType, base64 }: ImportTemplateQuery['importTemplate']): void {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  saveFile(new Blob([bytes], { type: mimeType }), fileName);
}
