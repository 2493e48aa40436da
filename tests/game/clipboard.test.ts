import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { textOfHtml } from '../../game/scenes/admin/paste/clipboard.ts';
import { otherFormatOf } from '../../game/scenes/admin/paste/other-format.ts';
import { readBox } from '../../game/scenes/admin/paste/reading.ts';

const questionsIn = (html) => readBox(textOfHtml(html), {}, 'en').entries.map(({ question }) => question);

const TEST = [
  { text: 'Capital of Peru?', options: ['Quito', 'Lima'], rightAnswers: ['Lima'] },
  { text: 'Capital of Chile?', options: ['Santiago de Chile', 'Arica'], rightAnswers: ['Santiago de Chile'] },
];

const optionsOf = ({ options, rightAnswers }, mark) =>
  options.map((option) => (rightAnswers.includes(option) ? mark(option) : option));

function fromWord(mark) {
  const item = (label, level, html) =>
    `<p class=MsoListParagraphCxSpMiddle style='text-indent:-18.0pt;mso-list:l0 level${level} lfo1'><![if !supportLists]><span\r\nlang=EN-GB><span style='mso-list:Ignore'>${label}<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;&nbsp;&nbsp;\r\n</span></span></span><![endif]><span style='color:black'>${html}</span><o:p></o:p></p>\r\n\r\n`;
  const body = TEST.flatMap((question, at) => [
    item(`${at + 1}.`, 1, `<b>${question.text.replace(' ', '\r\n')}</b>`),
    ...optionsOf(question, mark).map((option, place) => item(`${'ab'[place]})`, 2, option)),
    '<p class=MsoNormal><o:p>&nbsp;</o:p></p>',
  ]);
  const head = `<head><meta name=Generator content="Microsoft Word 15"><!--[if gte mso 9]><xml><w:View>Normal</w:View></xml><![endif]--><style><!-- span.Right\r\n\t{mso-style-name:Right;\r\n\tfont-weight:bold;} --></style></head>`;
  return `<html>${head}<body lang=CA><!--StartFragment-->${body.join('')}<!--EndFragment--></body></html>`;
}

function fromGoogleDocs(style) {
  const span = (text, own = '') =>
    `<span style="color:#000000;background-color:transparent;font-weight:400;text-decoration:none;vertical-align:baseline;white-space:pre-wrap;${own}">${text}</span>`;
  const item = (type, html) =>
    `<li style="list-style-type:${type};white-space:pre;"><p role="presentation">${html}</p></li>`;
  const lists = TEST.map(({ text, options, rightAnswers }, at) => {
    const items = options.map((one) =>
      item('lower-alpha', span(one, rightAnswers.includes(one) ? style : '')),
    );
    return `<ol start="${at + 1}">${item('decimal', span(text))}<ol>${items.join('')}</ol></ol><br>`;
  });
  return `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1">${lists.join('')}</b>`;
}

describe('a test with automatic numbers keeps them, and its key', () => {
  test.each([
    ['bold', (text) => `<b>${text}</b>`],
    ['underline', (text) => `<u>${text} </u>`],
    ['highlight', (text) => `<span style='background:yellow;mso-highlight:yellow'>${text}</span>`],
    ['red', (text) => `<span style='color:red'>${text}</span>`],
    ['a named style', (text) => `<span class=Right>${text}</span>`],
    ['several marks', (text) => `<b><i><u><span style='background:lime'>${text}</span></u></i></b>`],
    ['bold in two runs', (text) => `<b>${text.slice(0, 2)}</b><b><span lang=ES>${text.slice(2)}</span></b>`],
  ])('from Word, in %s', (_, mark) => expect(questionsIn(fromWord(mark))).toMatchObject(TEST));

  test.each([
    'font-weight:700',
    'text-decoration:underline',
    'background-color:#ffff00',
    'color:rgb(0, 128, 0)',
  ])('from Google Docs, in %s', (style) => expect(questionsIn(fromGoogleDocs(style))).toMatchObject(TEST));

  test('from LibreOffice', () => {
    const items = TEST.map((question) => {
      const options = optionsOf(question, (text) => `<b>${text}</b>`).map(
        (html) => `<li><p>${html}</p></li>`,
      );
      return `<li><p>${question.text}</p>\n<ol type="a">\n${options.join('\n')}</ol></li>`;
    });
    expect(questionsIn(`<ol>${items.join('')}</ol>`)).toMatchObject(TEST);
  });
});

test('marks inside a word, powers and indices keep their meaning', () => {
  const html =
    '<p>1. Is the <i>g</i> of thou<u>gh</u>t in H<sub>2</sub>O or 10<sup>2</sup>?</p><p>a) Yes</p><p>b) No</p>';
  expect(questionsIn(html)[0].text).toBe(
    'Is the <em>g</em> of thou<u>gh</u>t in H<sub>2</sub>O or 10<sup>2</sup>?',
  );
});

test('a picture or an equation that stays behind makes a draft', () => {
  const equation =
    '<!--[if gte msEquation 12]><m:oMath><m:r>x</m:r></m:oMath><![endif]--><![if !msEquation]><img src="file:///clip_image002.png"><![endif]>';
  const [entry] = readBox(
    textOfHtml(`<p>1. What is ${equation}?</p><p>a) <b>One</b></p><p>b) Two</p>`),
    {},
    'en',
  ).entries;
  expect(entry.missingImage).toBeTruthy();
});

test('a table’s row is a line', () => {
  const row = (left, right) => `<tr>\n<td><p>${left}</p></td>\n<td><p>${right}</p></td>\n</tr>`;
  expect(textOfHtml(`<table>${row('<b>English</b>', '<b>French</b>')}${row('dog', 'chien')}</table>`)).toBe(
    '**English**\t**French**\ndog\tchien',
  );
});

test('with no marks and no lists the plain text is taken, and a link is no mark', () => {
  const link = '<a href="/wiki/Peru" style="color:#0645ad;text-decoration:underline">Peru</a>';
  expect(textOfHtml(`<p style="color:#202122;background-color:#fff">Capital of ${link}?</p>`)).toBeNull();
});

test('no jumble of tags loses a word', () => {
  const tags = ['p', 'b', 'u', 'ol', 'ul', 'li', 'table', 'tr', 'td', 'h1', 'br', 'sup', 'pre'];
  const piece = fc.constantFrom('word ', ...tags.flatMap((tag) => [`<${tag}>`, `</${tag}>`]));
  const count = (text) => text.split('word').length;
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const html = `<b>start</b> ${pieces.join('')}`;
      expect(count(textOfHtml(html))).toBe(count(html));
    }),
    { seed: 12, numRuns: 500 },
  );
});

test.each([
  ['GIFT', 'Capital of Peru?{=Lima~Quito}'],
  ['GIFT', '// A note\r\n::Peru::Capital of Peru? {\r\n=Lima\r\n~Quito\r\n}'],
  ['GIFT', 'The sun is a star.{T}\n\nTwo and two?{#4}'],
  ['XML', '```xml\n<?xml version="1.0"?>\n<quiz></quiz>\n```'],
  ['JSON', '{ "questions": [] }'],
  ['TABLE', 'Question\tRight\tWrong\nCapital of Peru?\tLima\tQuito'],
  ['TABLE', 'question,answer,wrong\n"Lima, or not?",Yes,No\nCapital of Peru?,Lima,Quito\n'],
  ['TABLE', 'go;went;gone\nsee;saw;seen'],
  [null, '1.\tCapital of Peru?\tLima\n2.\tCapital of Chile?\tSantiago'],
  [null, String.raw`1. What is \(\frac{F}{m}\)?  Acceleration`],
  [null, '1. Which is a set?\na) {T}\nb) {=}'],
  [null, '1. Peru?\na) Lima\tb) Quito\tc) Cusco\n2. Chile?\na) Lima\tb) Arica\tc) Santiago'],
  [null, 'big - gran, gros, enorme\nsmall - petit, menut, xic'],
  [null, 'house\tcasa\t\ndog\tgos\t'],
  [null, '#separator:tab\n#tags column:3\nhouse\tcasa\thome\ndog\tgos\tpets'],
  [null, 'Capital of Peru?\nA. Lima\nB. Quito\nANSWER: A'],
])('%s is the other format of %j', (format, text) => expect(otherFormatOf(text)).toBe(format));
