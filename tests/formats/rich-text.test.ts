import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import katex from 'katex';
import { chosenLanguage, inOneLanguage } from '../../api/formats/shared/multilang.ts';
import { fromHtml, fromTyped } from '../../api/formats/shared/rich-text.ts';
import { parseFormatted, writeFormatted } from '../../rules/questions/formatting.ts';
import { answer, embedded, PICTURE, question, quiz, YES_NO } from './files.ts';
import { note, read } from './reading.ts';

const shown = (html) => fromHtml(html).markup.trim();

test.each([
  ['<ol><li>a<li><p>b</p></ol>', '1. a\n2. b'],
  ['<ol type="A" start="3"><li>a<li value="26">b<li>c</ol>', 'C. a\nZ. b\nAA. c'],
  ['<ol style="list-style-type: lower-roman" start=4><li>a</ol>', 'iv. a'],
  ['<ol reversed><li>a<li>b</ol>', '2. a\n1. b'],
  ['<ol><li>a<ol type="a"><li>b</ol><li>c<ul><li>d</ul></ol>', '1. a\n  a. b\n2. c\n  • d'],
  [
    'x<table><tr><th></th><th>A</th></tr>\n<tr>\n<td><p>b</p><p>c</p></td> <td><p>1</p></td></tr></table>',
    'x\n| A\nb / c | 1',
  ],
  ['<table><tr><td rowspan=2>a<td colspan=2>b<td>c<tr><td>d<td>e<td>f</table>', 'a | b | | c\n| d | e | f'],
  ['<table><tr><td><p>a</p><p>b</p></table>', 'a\nb'],
  ['a <span style="TEXT-DECORATION:underline">b</span> <u>c</u>', 'a <u>b</u> <u>c</u>'],
  ['<span style="font-weight: 700; font-style: italic">a</span>', '<strong><em>a</em></strong>'],
  ['<b style="font-weight:normal">a <b>b</b></b>', 'a <strong>b</strong>'],
  ['<style>.c1{font-weight:bold}</style><span class="c0 c1">a</span>', '<strong>a</strong>'],
  ['<del>go</del> <span style="text-decoration: line-through">goed</span>', '<s>go</s> <s>goed</s>'],
  ['10<span style="vertical-align: super">2</span>', '10<sup>2</sup>'],
  ['<span style="color: #333">a <font color="red">b</font></span>', 'a <em>b</em>'],
  ['<p style="color: rgb(200, 0, 0)">all of it</p>', 'all of it'],
  ['a<span style="display: none">the key</span>', 'a'],
  ['I <u>&nbsp;&nbsp;&nbsp;</u> it', 'I _____ it'],
  ['<pre>\nif a:\n\tb\n\n\n\tc\n</pre>', '<code>if a:\n\tb\n\n\n\tc</code>'],
  ['<code>a\tb</code>', '<code>a\tb</code>'],
  ['<span style="white-space: pre-wrap">a\t <br><br><br>&nbsp;b</span>', 'a\t \n\n\n\u00a0b'],
  ['<p>$x<span> = 5</span>$ and \\[a &lt; b\\] [tex]c[/tex]</p>', '\\(x = 5\\) and $$a &lt; b$$ \\(c\\)'],
  ['<img class="texrender" alt="x^2" src="http://school.example/tex.gif">', '\\(x^2\\)'],
])('%s keeps its meaning', (html, markup) => expect(shown(html)).toBe(markup));

describe('MathML', () => {
  const POWER = '<msup><mn>3</mn><mn>2</mn></msup>';
  const WIRIS = '«math xmlns=¨http://www.w3.org/1998/Math/MathML¨»«mn»3«/mn»«mo»§#215;«/mo»«mi»x«/mi»«/math»';

  test.each([
    [`<math>${POWER}</math>`, '3^{2}'],
    [`<m:math>${POWER.replace(/<(\/?)/g, '<$1m:')}</m:math>`, '3^{2}'],
    [`<math><semantics>${POWER}<annotation encoding="TeX">3^2</annotation></semantics></math>`, '3^{2}'],
    ['<math><mi>a</mi><mo>&le;</mo><mi>b</mi></math>', 'a \\leq b'],
    [WIRIS, '3 \\times x'],
    [WIRIS.replaceAll('«', '&laquo;').replaceAll('»', '&raquo;').replaceAll('¨', '&uml;'), '3 \\times x'],
    [`<img class="Wirisformula" src="showimage.php" data-mathml="${WIRIS}">`, '3 \\times x'],
  ])('%s is maths', (html, tex) => {
    for (const from of [fromHtml, fromTyped])
      expect(from(`Is ${html}?`)).toEqual({ markup: `Is \\(${tex}\\)?`, images: [], media: [] });
  });

  test.each([
    '<mfenced open="{" close=""><mtable><mtr><mtd><mi>x</mi></mtd></mtr></mtable></mfenced>',
    '<mn>3</mn><mo>,</mo><mn>5</mn><mi>€</mi><mo>+</mo><mn>90</mn><mo>°</mo>',
    '<mi>sin</mi><mover><mi>v</mi><mo>→</mo></mover><mover><mn>3</mn><mo>⏜</mo></mover>',
    '<mtext>5% de b_c à</mtext>',
  ])('%s can be typeset', (mathml) => {
    const tex = /^\\\((.+)\\\)$/.exec(shown(`<math>${mathml}</math>`))[1];
    expect(katex.renderToString(tex, { strict: false })).toContain('katex');
  });
});

describe('several languages', () => {
  const span = (lang, text) => `<span class="multilang" lang="${lang}">${text}</span>`;

  test.each([
    [span('ca', '<span>gos</span>') + span('es', 'perro'), 'es-MX', 'perro'],
    [`${span('ca', '<span>gos</span>')}<br>${span('es', 'perro')}!`, 'en', '<span>gos</span>!'],
    [
      '{mlang ca}gat{mlang} {mlang es_mx,gl}gato{mlang}: {mlang es}sí{mlang}{mlang ca}no{mlang}',
      null,
      'gat: no',
    ],
    ['{mlang ca}a{mlang}{mlang es}b{mlang} {mlang ca}c{mlang}{mlang es}d{mlang}', 'es', 'b d'],
    ['{mlang ca}gat{mlang}{mlang other}cat{mlang}', 'es', 'cat'],
    ['\\{mlang ca\\}gat\\{mlang\\}\\{mlang es\\}gato\\{mlang\\}', 'es', 'gato'],
    ['<td>{mlang ca}gat{mlang}<td>{mlang es}gato{mlang}', 'es', '<td><td>gato'],
    [
      '<span lang="fr">chat</span> <span lang="es">gato</span>',
      'es',
      '<span lang="fr">chat</span> <span lang="es">gato</span>',
    ],
  ])('%s in %s', (text, language, kept) => expect(inOneLanguage(text, language)).toBe(kept));

  test('an Aiken file is read in the import’s language', async () => {
    const file = `${span('ca', 'Gos?')}${span('es', '¿Perro?')}\nA) {mlang ca}Gat{mlang}{mlang es}Gato{mlang}\nB) No\nANSWER: B`;
    expect((await read(file, { language: 'es' })).questions).toMatchObject([
      { text: '¿Perro?', options: ['Gato', 'No'] },
    ]);
  });

  test('the language is the one wanted, or else the first', () => {
    const text = span('ca', 'gos') + span('es', 'perro');
    expect([chosenLanguage(text, 'es'), chosenLanguage(text, 'en'), chosenLanguage('gos', 'es')]).toEqual([
      'es',
      'ca',
      null,
    ]);
    expect(shown(text)).toBe('gos');
  });
});

describe('media', () => {
  const SOUND = Buffer.from('ID3 sound');
  const FILES =
    embedded('a.mp3', SOUND) + embedded('a.png', PICTURE) + embedded('b.png', Buffer.from('other'));
  const asking = (html, answers = YES_NO) => read(quiz(question('multichoice', html, answers, FILES)));

  test.each([
    [
      '<audio controls><source src="@@PLUGINFILE@@/a.ogg"><source src="@@PLUGINFILE@@/a.mp3">a.mp3</audio>',
      '♪',
    ],
    ['<audio src="@@PLUGINFILE@@/a.mp3">A ship.</audio>', 'A ship.'],
    ['<a href="@@PLUGINFILE@@/a.mp3">ship.mp3</a>', '♪'],
    [`<audio title="Ship" src="data:audio/mpeg;base64,${SOUND.toString('base64')}"></audio>`, 'Ship'],
  ])('%s is the sound', async (html, transcript) => {
    const [one] = (await asking(`Listen. ${html}`)).questions;
    expect(one).toMatchObject({ text: 'Listen.', sound: { bytes: SOUND, transcript } });
    expect(one.missingMedia).toBeUndefined();
  });

  test.each([
    ['<audio src="@@PLUGINFILE@@/gone.mp3"></audio>', 'gone.mp3'],
    ['<audio src="@@PLUGINFILE@@/a.mp3"></audio><audio src="b.mp3"></audio>', 'b.mp3'],
    ['<video controls><source src="@@PLUGINFILE@@/v.mp4"></video>', 'v.mp4'],
    ['<iframe src="https://school.example/map"></iframe>', 'https://school.example/map'],
    ['<a href="@@PLUGINFILE@@/text.pdf">the text</a>', 'text.pdf'],
    ['<img src="@@PLUGINFILE@@/a.png"><img src="@@PLUGINFILE@@/b.png">', 'b.png'],
    ['<math><mstack><mn>12</mn><mn>3</mn></mstack></math>', 'MathML'],
    ['<math><mfrac><mn>1</mn></mfrac></math>', 'MathML'],
    ['«math»«mn»3', 'MathML'],
    ['[vídeo]', '[vídeo]'],
  ])('%s makes a draft', async (html, missingMedia) => {
    const { questions, warnings } = await asking(`What is it? ${html}`);
    expect(questions).toMatchObject([{ missingMedia }]);
    expect(warnings).toContainEqual(note(3, 'draft'));
  });

  test('a placeholder makes a draft, unless the picture is there or it is code', async () => {
    const lacked = async (html) => (await asking(html)).questions[0].missingImage;
    expect(await lacked('[imatge] Què és?')).toBe('[imatge]');
    expect(await lacked('[imatge] Què és? <img src="@@PLUGINFILE@@/a.png">')).toBeNull();
    expect(await lacked('What is <code>[image]</code>?')).toBeNull();
  });

  test('options that are only sounds make a draft with its key', async () => {
    const heard = (name) => `<![CDATA[<audio src="${name}"></audio>]]>`;
    const { questions } = await asking(
      'Which?',
      answer(0, heard('x.mp3')) + answer(100, heard('y.mp3')) + answer(0, 'None'),
    );
    expect(questions).toMatchObject([{ missingMedia: expect.stringContaining('.mp3') }]);
  });
});

test('any HTML gives well-formed formatted text', () => {
  const names = 'b u s sup code pre ol li table tr td p math mn audio a svg span'.split(' ');
  const piece = fc.constantFrom(
    ...names.flatMap((name) => [`<${name}>`, `</${name}>`]),
    ...[
      'x',
      ' ',
      '\n',
      '<br>',
      '$',
      '&lt;',
      '<',
      '«math»',
      '«/math»',
      '{mlang ca}',
      '{mlang}',
      '<td rowspan=3>',
    ],
  );
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 30, size: 'max' }), (html) => {
      for (const { markup } of [fromHtml(html), fromTyped(html)])
        expect(writeFormatted(parseFormatted(markup))).toBe(markup);
    }),
    { seed: 12, numRuns: 1500 },
  );
});
