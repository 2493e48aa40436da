/** Leaves a stray % as it is, where `decodeURIComponent` throws. */
export const percentDecoded = (text: string): string =>
  new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get('') ?? '';

export function dataOf(source: string): Buffer | undefined {
  const [head] = /^data:[^,]{0,200},/i.exec(source) ?? [];
  if (!head) return undefined;
  const data = source.slice(head.length);
  return /;base64,$/i.test(head) ? Buffer.from(data, 'base64') : Buffer.from(percentDecoded(data));
}
