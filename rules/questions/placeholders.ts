// What a text holds in the place of a picture or a sound that was lost on its way here.

const PICTURE =
  'im[aà]tge|imagen?|img|picture|pic|photo(?:graph)?|foto(?:graf[ií]a)?|figur[ae]|fig\\.|dibuix|dibujo|drawing|' +
  'diagrama?|gr[aà]fica?|gr[aá]fic[ao]|graph|chart|il·lustració|ilustración|illustration|mapa?|esquema';
const MEDIA = '[aàá]udio|sound|sonido|v[ií]deo';
const VERB =
  "(?:insert|inserir|insereix|insertar?|see|vegeu|veure|ver|véase) (?:(?:an?|the|la|el|una?) |l[’'])?";
const FILE = '[^[\\]\\n]{1,80}\\.(?:png|jpe?g|gif|svg|webp|bmp)';

/** Brackets that hold the word alone, or with a number, a description or "here". `pixels[image]` is code. */
const placeholder = (words: string, others = ''): RegExp =>
  new RegExp(
    `(?<![\\w\\][])\\[ ?(?:(?:${VERB})?(?:${words})` +
      `(?: ?\\d{1,3}| ?[:–-][^[\\]\\n]{0,200}| (?:here|aquí|of|de|del|d[’'])[^[\\]\\n]{0,200})?${others}) ?\\]`,
    'iu',
  );

const PICTURE_PLACEHOLDER = placeholder(PICTURE, `|${FILE}`);
const MEDIA_PLACEHOLDER = placeholder(MEDIA);
/** Markdown's `![A cat](cat.png)`, as chatbots and notes write a picture. */
const PICTURE_LINK = /!\[[^[\]\n]{0,200}\]\([^()\s]{0,500}[./][^()\s./]{1,200}\)/;
/** What a word processor leaves of a picture in copied text. */
const OBJECT_MARK = '\ufffc';

const SHOWN = '(?:figur[ae]|imatge|imagen?|picture|diagrama?|dibuix|dibujo|photo|foto|gr[aàá]fic[ao]?|graph)';
const LOOK = "(?:see|look at|observa|observeu|mira|mireu|vegeu|véase|fixa[’']t en|fíjate en)";
/** Only words that can mean nothing else: "la figura" may be a figure of speech, and "the image" a function's. */
const POINTER = new RegExp(
  `\\b${LOOK} (?:the|this|la|el|aquesta?|est[ae]) (?:following |següent |siguiente )?${SHOWN}(?: següent| siguiente| below| above)?(?= ?[.:,)]| (?:and|i|y) |$)|` +
    `\\b(?:picture|image|diagram|photo|graph) (?:below|above)(?= ?[.:,?)]| shows)|\\b${SHOWN} adjunt[ao]?\\b`,
  'iu',
);

/** Such as `[imatge]`. */
export const pictureMark = (text: string): string | null =>
  (PICTURE_LINK.exec(text) ?? PICTURE_PLACEHOLDER.exec(text))?.[0] ??
  (text.includes(OBJECT_MARK) ? '[…]' : null);

/** A mark, or words such as "see the figure". */
export const picturePlaceholder = (text: string): string | null =>
  pictureMark(text) ?? POINTER.exec(text)?.[0] ?? null;

/** Such as `[vídeo]`, or Anki's `[sound:dog.mp3]`. */
export const mediaPlaceholder = (text: string): string | null => MEDIA_PLACEHOLDER.exec(text)?.[0] ?? null;
