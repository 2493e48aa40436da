import type { Attributes } from './looks.ts';

export interface ImageLink {
  /** A data: URI, a name or an address. */
  source: string;
  alt: string;
  /** Its file, where the reader has found it already. */
  bytes?: Buffer;
}

/** What a field shows or plays, other than words and pictures. */
export interface MediaLink {
  /** OTHER is a video, a frame, a drawing or an equation that could not be read. */
  kind: 'SOUND' | 'OTHER';
  /** The same thing in each of its formats, each as in `ImageLink`. */
  sources: string[];
  transcript?: string;
  /** A sound's file, where the reader has found it already. */
  bytes?: Buffer;
}

const SOUND = /^data:audio\/|\.(mp3|m4a|aac|og[ag]|opus|wav|flac|wma|aiff?|midi?)([?#]|$)/i;
const PICTURE = /\.(png|jpe?g|gif|svg|webp)([?#]|$)/i;
const VIDEO =
  /\.(mp4|m4v|mov|webm|ogv|avi|wmv|flv|mpe?g|swf|h5p)([?#]|$)|youtu\.be\/|youtube\.com\/|vimeo\.com\//i;
const ATTACHED = /^@@PLUGINFILE@@/;

const PLAYERS = new Set(['audio', 'video', 'iframe', 'object', 'embed', 'applet', 'canvas']);

/** What an element plays, or what a link leads to that Moodle would play in its place or that came with the file. */
export function mediaOf(name: string, { src, data, href = '', title }: Attributes): MediaLink | null {
  const source = (name === 'a' ? href : (src ?? data ?? '')).trim();
  const isPlayed = name === 'a' && [SOUND, VIDEO, ATTACHED].some((pattern) => pattern.test(source));
  if (!PLAYERS.has(name) && (!isPlayed || PICTURE.test(source))) return null;
  const isSound = name === 'audio' || (name !== 'video' && SOUND.test(source));
  return { kind: isSound ? 'SOUND' : 'OTHER', sources: source ? [source] : [], transcript: title };
}

export const isAttachedPicture = (href: string): boolean => ATTACHED.test(href) && PICTURE.test(href);

/** What editors write in a player or a link by themselves. A file's name may also give the answer away. */
export const isFiller = (words: string): boolean =>
  SOUND.test(words) || VIDEO.test(words) || ATTACHED.test(words) || /\b(browser|navegador)\b/i.test(words);
