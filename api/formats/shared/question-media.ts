// A question holds one picture, one sound and a picture for each option of a choice. Whatever else it needs makes it a draft.
import { escapeText, plainText } from '../../../rules/questions/formatting.ts';
import { mediaPlaceholder, pictureMark, picturePlaceholder } from '../../../rules/questions/placeholders.ts';
import type { Answers } from './answers.ts';
import { dataOf } from './data-uri.ts';
import { EXPLANATION_WITHOUT_MEDIA, NO_TRANSCRIPT, ONE_PICTURE, PICTURES_NUMBERED } from './media-reasons.ts';
import type { BankQuestion, BankSound, Media } from './reading.ts';
import { BadEntry, IMAGE_IN_OPTION, optionWithout, type Warn } from './reasons.ts';
import type { ImageLink, MediaLink, RichText } from './rich-text.ts';

interface Fields {
  text: RichText;
  passage?: RichText;
  explanation?: RichText | null;
  image?: ImageLink | null;
  answers: Answers<RichText>;
  /** Every text of `answers` that a pupil is shown. */
  items: RichText[];
}

type QuestionMedia = Pick<BankQuestion, 'image' | 'missingImage' | 'missingMedia' | 'sound' | 'optionImages'>;

const MAX_NAME_LENGTH = 200;
/** A longer field is refused anyway. */
const MAX_SEARCHED = 100_000;
const CODE = /<code>[^]*?<\/code>/g;
/** A sound must have a transcript, and its file's name might give the answer away. */
const NOTHING_TRANSCRIBED = '♪';

const nameOf = (source: string): string =>
  source.startsWith('data:')
    ? source.slice(0, MAX_NAME_LENGTH).replace(/[;,].*/s, '')
    : source.replace('@@PLUGINFILE@@/', '');

const isChoice = ({ kind }: Answers<RichText>): boolean =>
  kind === 'SINGLE_CHOICE' || kind === 'MULTIPLE_CHOICE';

const isBlank = ({ markup }: RichText): boolean => !markup.trim();

/** Gives a text to each option that is only a picture or a player, since an option is known by its text. */
export function withNamedOptions(answers: Answers<RichText>, warn: Warn): Answers<RichText> {
  const { options = [] } = answers;
  if (!isChoice(answers) || !options.some(({ images, media }) => images.length + media.length > 0))
    return answers;
  const showsCaptions = options.some((option) => option.images.length > 0 && !isBlank(option));
  // A description may give the answer away, so it is never shown as a caption.
  const texts = options.map(
    ({ markup, images }) => markup.trim() || (showsCaptions ? '' : escapeText(images[0]?.alt.trim() ?? '')),
  );
  const isOwn = (text: string): boolean => !!text && texts.indexOf(text) === texts.lastIndexOf(text);
  if (options.some(({ images }, at) => images.length > 0 && !isOwn(texts[at] ?? ''))) warn(PICTURES_NUMBERED);
  const named = options.map((option, at) => {
    const text = texts[at] ?? '';
    const isText = option.images.length + option.media.length === 0;
    return { ...option, markup: isText || isOwn(text) ? text : `${text} #${at + 1}`.trim() };
  });
  const rightAnswers = answers.rightAnswers.map((right) => named[options.indexOf(right)] ?? right);
  const anyOneRight = answers.anyOneRight || (answers.kind === 'SINGLE_CHOICE' && rightAnswers.length > 1);
  return { ...answers, options: named, rightAnswers, anyOneRight, ...(showsCaptions && { showsCaptions }) };
}

/** A data: URI, or a file that came with the question. Any other is missing: nothing is ever fetched. */
function fileOf({ source, bytes }: Pick<ImageLink, 'source' | 'bytes'>): Buffer | undefined {
  const file = bytes ?? dataOf(source);
  return file?.length ? file : undefined;
}

/** An option with no picture would not be the same option, and only a question's own can be added later. */
export function optionImageOf(source: string, found?: Buffer): Media | null {
  const bytes = fileOf({ source, bytes: found });
  if (source && !bytes) throw new BadEntry(optionWithout(nameOf(source)));
  return bytes ? { bytes } : null;
}

export function imageOf(link: ImageLink | null | undefined): Pick<BankQuestion, 'image' | 'missingImage'> {
  if (!link) return { image: null, missingImage: null };
  const bytes = fileOf(link);
  return bytes
    ? { image: { bytes, alt: link.alt }, missingImage: null }
    : { image: null, missingImage: nameOf(link.source) };
}

/** A player may offer one sound in several formats: the first that the file holds is taken. */
function soundOf(link: MediaLink, warn: Warn): BankSound | undefined {
  const bytes = link.sources.map((source) => fileOf({ source, bytes: link.bytes })).find(Boolean);
  if (bytes && !link.transcript) warn(NO_TRANSCRIPT);
  return bytes && { bytes, transcript: link.transcript || NOTHING_TRANSCRIBED };
}

function placeholderIn(fields: RichText[], find: (words: string) => string | null): string | null {
  for (const { markup } of fields) {
    const found = markup.length < MAX_SEARCHED && find(plainText(markup.replace(CODE, ' '), true));
    if (found) return found;
  }
  return null;
}

export function questionMedia(fields: Fields, warn: Warn): QuestionMedia {
  const { text, passage, explanation, image, answers, items } = fields;
  const asked = passage ? [text, passage] : [text];
  const options = isChoice(answers) ? (answers.options ?? []) : [];
  const hasOptionPictures = options.some(({ images }) => images.length > 0);
  const parts = isChoice(answers) ? [] : items;
  if (parts.some((part) => part.images.length > 0 && isBlank(part))) throw new BadEntry(IMAGE_IN_OPTION);
  if (explanation && explanation.images.length + explanation.media.length > 0)
    warn(EXPLANATION_WITHOUT_MEDIA);

  const [first, ...others] = [...(image ? [image] : []), ...asked.flatMap(({ images }) => images)];
  const picture = imageOf(first);
  if (!first && !hasOptionPictures) picture.missingImage = placeholderIn(asked, picturePlaceholder);
  const [extra] = [
    ...others.filter(({ source, bytes }) => source !== first?.source || bytes !== first.bytes),
    ...options.flatMap(({ images }) => images.slice(1)),
    ...parts.flatMap(({ images }) => images),
  ];
  if (extra) warn(ONE_PICTURE);

  const played = asked.flatMap(({ media }) => media);
  const heard = played.find(({ kind }) => kind === 'SOUND');
  const sound = heard && soundOf(heard, warn);
  const [unplayed] = [
    ...played.filter(({ sources }) => !sound || !sources.some((source) => heard.sources.includes(source))),
    ...items.flatMap(({ media }) => media),
  ];

  const lacked = unplayed?.sources[0] ?? extra?.source;
  const missingMedia =
    (lacked && nameOf(lacked)) ??
    (sound ? null : placeholderIn(asked, mediaPlaceholder)) ??
    (hasOptionPictures ? null : placeholderIn(items, pictureMark));
  return {
    ...picture,
    ...(sound && { sound }),
    ...(missingMedia && { missingMedia }),
    ...(hasOptionPictures && {
      optionImages: options.map(({ images: [link] }) => optionImageOf(link?.source ?? '', link?.bytes)),
    }),
  };
}
