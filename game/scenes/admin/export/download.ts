import type { ImportTemplateQuery } from '../../../net/generated/admin.ts';
import { saveFile } from '../../../ui/save-file.ts';

export function download({ fileName, mimeType, base64 }: ImportTemplateQuery['importTemplate']): void {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  saveFile(new Blob([bytes], { type: mimeType }), fileName);
}
