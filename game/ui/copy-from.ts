/** Puts a field's text on the clipboard. If it cannot, it leaves the text selected and gives false. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A classroom's plain HTTP has no navigator.clipboard.
    field.focus();
    field.select();
    return document.execCommand('copy');
  }
}
