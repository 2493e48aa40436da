import { fileURLToPath, pathToFileURL } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import katex from 'katex';
import sharp from 'sharp';
import { MAX_ELEMENTS } from '../../api/formats/docx/xml.ts';
import { UnreadableFile } from '../../api/formats/shared/reading.ts';
import {
  definition,
  docx,
  drawing,
  equation,
  inRun,
  item,
  level,
  list,
  maths,
  omml,
  p,
  paragraphs,
  picture,
  run,
  shape,
  style,
  table,
  val,
} from './documents.ts';
import { edited, PICTURE } from './files.ts';
import { note, outline, read, rights } from './reading.ts';

const reading = (body, parts = {}) => read(docx(body, parts), { fileName: 'test.docx' });
const OPTIONS = paragraphs('a) yes', '*b) no');
/** The question whose text ends in these runs. */
const asking = async (runs, parts = {}) =>
  (await reading(p(run('1. What is ') + runs) + OPTIONS, parts)).questions[0];

describe('automatic numbering', () => {
  const NESTED = definition(0, level(0, 'decimal', '%1.'), level(1, 'lowerLetter', '%2)')) + list(1, 0);
  const APART = definition(0, level(0, 'decimal', '%1.')) + definition(1, level(0, 'upperLetter', '%1.'));
  const RESTART = `<w:lvlOverride w:ilvl="0">${val('startOverride', 1)}</w:lvlOverride>`;
  const styled = (id) => (text) => p(text, val('pStyle', id));
  const inList = (id, depth) => (text) => item(id, depth, text);
  const exam = (ask, first, second = first, key = '1b, 2a') =>
    ask('Two and two?') +
    first('three') +
    first('four') +
    ask('A pet?') +
    second('cat') +
    second('oak') +
    p('') +
    p(`Answers: ${key}`);

  test.each([
    ['one nested list', exam(inList(1, 0), inList(1, 1)), { numbering: NESTED }],
    [
      'lists that restart',
      exam(inList(1, 0), inList(2, 0), inList(3, 0)),
      { numbering: APART + list(1, 0) + list(2, 1) + list(3, 1, RESTART) },
    ],
    [
      'styles',
      exam(styled('Question'), styled('Option')),
      {
        numbering:
          definition(
            0,
            level(0, 'decimal', '%1.'),
            level(1, 'lowerLetter', '(%2)', val('pStyle', 'Option')),
          ) + list(1, 0),
        styles:
          style('Base', `<w:pPr><w:numPr>${val('numId', 1)}</w:numPr></w:pPr>`) +
          style('Question', val('basedOn', 'Base')) +
          style('Option', val('basedOn', 'Base')),
      },
    ],
    [
      'a list style',
      exam(inList(2, 0), inList(2, 1)),
      {
        numbering: NESTED + definition(5, val('numStyleLink', 'Exam')) + list(2, 5),
        styles: style('Exam', `<w:pPr><w:numPr>${val('numId', 1)}</w:numPr></w:pPr>`),
      },
    ],
    [
      'a list that starts at 11',
      exam(inList(1, 0), inList(1, 1), inList(1, 1), '12a, 11b'),
      { numbering: NESTED.replace(val('start', 1), val('start', 11)) },
    ],
    [
      'a question deleted as a tracked change',
      p(
        '<w:del><w:r><w:delText>Gone?</w:delText></w:r></w:del>',
        `<w:numPr>${val('numId', 1)}</w:numPr><w:rPr><w:del/></w:rPr>`,
      ) + exam(inList(1, 0), inList(1, 1)),
      { numbering: NESTED },
    ],
  ])('a key at the end fits %s', async (_, body, parts) =>
    expect(outline(await reading(body, parts))).toEqual([
      'SINGLE_CHOICE Two and two? [three|four] four',
      'SINGLE_CHOICE A pet? [cat|oak] cat',
    ]),
  );
});

test.each([
  ['bold', run('b) four', '<w:b/>')],
  ['a bold style', run('b) ') + run('four', val('rStyle', 'Strong'))],
  ['an underline', run('b) ') + run('four', val('u', 'single'))],
  ['a highlight', run('b) four', val('highlight', 'yellow'))],
  ['shading', run('b) four', '<w:shd w:fill="C6EFCE"/>')],
  ['a colour', run('b) four', val('color', 'FF0000'))],
  ['a tick in Wingdings', run('b) four ') + inRun('<w:sym w:font="Wingdings" w:char="F0FC"/>')],
  ['a tick typed in Wingdings', run('b) four ') + run('ü', '<w:rFonts w:ascii="Wingdings"/>')],
])('%s marks the right option, and does not show', async (_, marked) => {
  const plain = (text) => run(text, `${val('b', 0)}${val('color', '222222')}<w:shd w:fill="FFFFFF"/>`);
  const body = paragraphs('1. Two and two?', plain('a) three'), marked, plain('c) five'));
  expect(outline(await reading(body, { styles: style('Strong', '<w:rPr><w:b/></w:rPr>') }))).toEqual([
    'SINGLE_CHOICE Two and two? [three|four|five] four',
  ]);
});

describe('layouts', () => {
  const [BREAK, TAB] = [inRun('<w:br/>'), inRun('<w:tab/>')];
  const [STEM, A, B, C, D] = [run('1. Which?'), run('a) w'), run('b) x', '<w:b/>'), run('c) y'), run('d) z')];
  const LETTERS = {
    numbering:
      definition(0, level(0, 'lowerLetter', '%1)')) +
      definition(1, level(0, 'bullet', 'o')) +
      list(1, 0) +
      list(2, 1),
  };
  const lettered = (content) => item(1, 0, content);

  test.each([
    ['soft line breaks', p([STEM, A, B, C, D].join(BREAK))],
    ['tabs', paragraphs(STEM, A + TAB + B, C + TAB + TAB + D)],
    ['a table', p(STEM) + table([A, B], [C, D])],
    ['a table with two in a cell', p(STEM) + table([paragraphs(A, B), paragraphs(C, D)])],
    [
      'a table that numbers them',
      p(STEM) + table([lettered('w'), lettered(run('x', '<w:b/>'))], [lettered('y'), lettered('z')]),
    ],
    ['a shaded cell', p(STEM) + table([A, `<w:tcPr><w:shd w:fill="FFFF00"/></w:tcPr>${p('b) x')}`, C, D])],
    [
      'a table with cells for the letters',
      p(STEM) + table(['A', 'w', 'B', run('x', '<w:b/>')], ['C', 'y', 'D', 'z']),
    ],
    ['columns to cross', table(['', 'w', 'x', 'y', 'z'], ['Which?', '', 'X', '', ''])],
    [
      'a table with a sheet’s headers',
      table(['Question', 'A', 'B', 'C', 'D', 'Correct'], ['Which?', 'w', 'x', 'y', 'z', 'B']),
    ],
    ['bullets', p(STEM) + ['w', run('x', '<w:b/>'), 'y', 'z'].map((one) => item(2, 0, one)).join('')],
    ['a row for the question', table(['1', paragraphs('Which?', A, B, C, D)])],
    ['a text box', p(STEM + shape('rect', paragraphs(A, B, C, D)))],
    [
      'a content control',
      `<w:sdt><w:sdtPr/><w:sdtContent>${paragraphs(STEM, A, B, C, D)}</w:sdtContent></w:sdt>`,
    ],
  ])('options in %s', async (_, body) =>
    expect(outline(await reading(body, LETTERS))).toEqual(['SINGLE_CHOICE Which? [w|x|y|z] x']),
  );

  test('a table of data keeps each value under its heading', async () => {
    const data = table(['', 'cm', 'kg'], ['Anna', '150', '40'], ['Pau', '', '35']);
    const { questions } = await reading(p('1. Is Anna lighter?') + data + OPTIONS);
    expect(questions[0].text).toBe('Is Anna lighter?\n| cm | kg\nAnna | 150 | 40\nPau | | 35');
  });

  test('a key may be crosses in a table', async () => {
    const body = paragraphs('1. One?', 'a) w', 'b) x', '2. Two?', 'a) y', 'b) z', 'Answers');
    expect(rights(await reading(body + table(['', 'a', 'b'], ['1', '', 'X'], ['2', 'X', ''])))).toEqual([
      'x',
      'y',
    ]);
  });

  test('a pair that lacks its equation is a draft', async () => {
    const lost = run('root ') + equation(omml('phant', { e: 'x' }));
    const { questions } = await reading(
      table(['dog', 'gos'], [lost, 'arrel'], ['cat', 'gat'], ['sun', 'sol']),
    );
    expect(questions.map(({ missingMedia }) => missingMedia)).toEqual([
      undefined,
      'equation',
      undefined,
      undefined,
    ]);
  });

  test('a table of two columns is a word list', async () => {
    const heading = (text) => run(text, '<w:b/>');
    const found = await reading(
      table(
        [heading('English'), heading('Català')],
        ['dog', paragraphs('gos', '')],
        ['cat', 'gat'],
        ['house', 'casa'],
        ['tree', 'arbre'],
      ),
    );
    expect(found.wordList).toEqual({ left: 'en', right: 'ca' });
    expect(rights(found)).toEqual(['gos', 'gat', 'casa', 'arbre']);
  });
});

test.each([
  [run('H') + run('2', val('vertAlign', 'subscript')) + run('O'), 'H<sub>2</sub>O'],
  [run('10') + run('3', val('position', 8)), '10<sup>3</sup>'],
  [run('old', val('u', 'single')) + run(' or ') + run('new', '<w:dstrike/>'), '<u>old</u> or <s>new</s>'],
  [run('2') + run('p', '<w:rFonts w:ascii="Symbol"/>'), '2π'],
  [
    `<w:del><w:r><w:delText>a</w:delText></w:r></w:del><w:ins>${run('b')}</w:ins><w:moveFrom>${run('c')}</w:moveFrom>`,
    'b',
  ],
  [run('it') + run(' (no)', '<w:vanish/>'), 'it'],
  [
    `<w:hyperlink r:id="none" w:anchor="top">${run('a')}</w:hyperlink><w:fldSimple w:instr="REF x">${run('b')}</w:fldSimple>`,
    'ab',
  ],
  [run('    ', val('u', 'single')) + run(' for?'), '_____ for?'],
  [run('it') + shape('line'), 'it'],
])('text is read as the page shows it: %#', async (runs, text) => {
  const question = await asking(runs);
  expect([question.text, question.missingMedia]).toEqual([`What is ${text}`, undefined]);
});

describe('equations', () => {
  const sign = (name, value) => `<m:${name} m:val="${value}"/>`;
  const HALF = omml('f', { num: '1', den: '2' });

  test.each([
    [HALF + maths('×0,5−3%'), '\\frac{1}{2}\\times 0{,}5-3\\%'],
    [omml('sSup', { e: omml('d', { e: 'x+1' }), sup: '2' }), '{\\left(x+1\\right)}^{2}'],
    [omml('sSubSup', { e: 'a', sub: 'n', sup: '2' }), 'a_{n}^{2}'],
    [
      omml('rad', { deg: '', e: '9' }, sign('degHide', 1)) + omml('rad', { deg: '3', e: '8' }),
      '\\sqrt{9}\\sqrt[3]{8}',
    ],
    [omml('nary', { sub: 'i=1', sup: 'n', e: 'i' }, sign('chr', '∑')), '\\sum_{i=1}^{n} i'],
    [
      omml('acc', { e: 'v' }, sign('chr', '\u20d7')) + omml('bar', { e: '3' }, sign('pos', 'top')),
      '\\overrightarrow{v}\\overline{3}',
    ],
    [
      omml(
        'd',
        { e: `<m:eqArr><m:e>${maths('x&amp;=1')}</m:e><m:e>${maths('y=2')}</m:e></m:eqArr>` },
        sign('begChr', '{') + sign('endChr', ''),
      ),
      '\\left\\{\\begin{matrix}x=1 \\\\ y=2\\end{matrix}\\right.',
    ],
    [omml('f', { num: '', den: '4' }), '\\frac{\\square}{4}'],
  ])('%# is maths', async (xml, tex) => {
    expect((await asking(equation(xml))).text).toBe(`What is \\(${tex}\\)`);
    expect(katex.renderToString(tex)).toContain('katex');
  });

  test('they can be options, and be marked', async () => {
    const third = omml('f', { num: '1', den: '3' }).replaceAll(
      '<w:rPr>',
      `<w:rPr>${val('highlight', 'green')}`,
    );
    const found = await reading(
      paragraphs('1. Least?', run('a) ') + equation(HALF), run('b) ') + equation(third)),
    );
    expect(rights(found)).toEqual(['\\(\\frac{1}{3}\\)']);
  });
});

test.each([
  [equation(maths('1+'), omml('phant', { e: 'x' })), 'equation'],
  [
    inRun(
      '<w:object><v:shape><v:imagedata r:id="a"/></v:shape><o:OLEObject ProgID="Equation.3"/></w:object>',
    ),
    'equation',
  ],
  [inRun('<w:instrText> EQ \\f(1,2) </w:instrText>'), 'embedded object'],
  [shape('triangle'), 'drawing or chart'],
  [drawing('<c:chart r:id="a"/>'), 'drawing or chart'],
  [inRun('<w:sym w:font="Unheard of" w:char="F041"/>'), 'symbol'],
  [inRun('<w:footnoteReference w:id="2"/>'), 'footnote'],
])('what cannot be shown makes a draft, with a note that quotes its line: %#', async (runs, missingMedia) => {
  const { questions, warnings } = await reading(p(run('1. What is it? ') + runs) + OPTIONS);
  expect(questions).toMatchObject([{ missingMedia, rightAnswers: ['no'] }]);
  expect(warnings).toEqual([note(1, '1. What is it?')]);
});

describe('pictures', () => {
  const OTHER = Buffer.from('GIF89a other');
  const media = { 'a.gif': PICTURE, 'b.gif': OTHER };

  test('one under the text is the question’s, and a second makes a draft', async () => {
    const body = (...names) =>
      p('1. What is it?') + paragraphs(...names.map((name) => picture(name, 'A cell'))) + OPTIONS;
    expect((await reading(body('a.gif'), { media })).questions).toMatchObject([
      { text: 'What is it?', image: { bytes: PICTURE, alt: 'A cell' }, rightAnswers: ['no'] },
    ]);
    expect((await reading(body('a.gif', 'b.gif'), { media })).questions).toMatchObject([
      { missingMedia: 'b.gif' },
    ]);
  });

  test.each([
    paragraphs(run('a) ') + picture('a.gif', 'Square'), run('b) ') + picture('b.gif', 'Circle')),
    table([picture('a.gif', 'Square'), picture('b.gif', 'Circle')], ['a)', 'b)']),
  ])('they can be options: %#', async (options) => {
    const { questions } = await reading(p('1. Which is round?') + options + p('Answer: b'), { media });
    expect(questions).toMatchObject([
      {
        options: ['Square', 'Circle'],
        rightAnswers: ['Circle'],
        optionImages: [{ bytes: PICTURE }, { bytes: OTHER }],
      },
    ]);
  });

  test('a badge above the title belongs to no question', async () => {
    const body = table([picture('a.gif'), 'Our school']) + p('Exam') + p('1. Which?') + OPTIONS;
    expect((await reading(body, { media })).questions).toMatchObject([{ image: null, missingImage: null }]);
  });

  test('a small one that the instructions speak of is kept', async () => {
    const body =
      p('Exam') + p(picture('a.gif')) + p('Look at the sign and answer.') + p('1. Which?') + OPTIONS;
    expect((await reading(body, { media })).questions).toMatchObject([{ image: { bytes: PICTURE } }]);
  });

  test('what was cropped away stays away', async () => {
    const pixels = Buffer.from([0, 0, 255, 255, 0, 0, 255, 255]);
    const whole = await sharp(pixels, { raw: { width: 4, height: 2, channels: 1 } })
      .png()
      .toBuffer();
    const { image } = await asking(picture('a.png', '', '<a:srcRect l="50000"/>'), {
      media: { 'a.png': whole },
    });
    const { data, info } = await sharp(image.bytes).greyscale().raw().toBuffer({ resolveWithObject: true });
    expect([info.width, info.height, Math.min(...data) > 240]).toEqual([2, 2, true]);
  });

  test('one that is only linked to is never opened', async () => {
    const here = fileURLToPath(import.meta.url);
    for (const address of [here, pathToFileURL(here).href]) {
      const linked = picture('a').replace('r:embed', 'r:link');
      expect(await asking(linked, { media: { a: address } })).toMatchObject({
        image: null,
        missingImage: 'docx.test.ts',
      });
    }
  });
});

describe('refusals', () => {
  const office = (stream) =>
    Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);
  const whole = docx(p('1. Which?') + OPTIONS);
  function bomb() {
    const file = Buffer.from(zipSync({ 'word/document.xml': strToU8('<a/>') }, { level: 0 }));
    file.writeUInt32LE(2 ** 30, file.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24);
    return file;
  }

  test.each([
    ['(.doc)', () => office('WordDocument')],
    ['has a password', () => office('EncryptedPackage')],
    ['(.odt)', () => zipSync({ mimetype: strToU8('application/vnd.oasis.opendocument.text') }, { level: 0 })],
    ['is a PDF', () => '%PDF-1.7\n'],
    ['RTF', () => '{\\rtf1 text}'],
    ['document is damaged', () => whole.subarray(0, 500)],
    ['document is damaged', () => edited(whole, 'word/document.xml', (xml) => xml.slice(0, -60))],
    ['document is damaged', () => docx('<w:sdt>'.repeat(500))],
    ['no text', () => docx(p(picture('a')))],
    ['document is past the limit of 200 MB', bomb],
    ['2,000,000 characters', () => docx(p('word '.repeat(400_001)))],
    ['80,000 pieces', () => docx(p(run('a'.repeat(90_000), '<w:rFonts w:ascii="Symbol"/>')))],
    ['300,000 elements', () => docx('<w:p/>'.repeat(MAX_ELEMENTS))],
  ])('%s', (words, file) => expect(read(file())).rejects.toThrow(words));
});

test('a document with pieces out of place gives questions, reasons or a refusal', () => {
  const numbering = definition(0, level(0, 'decimal', '%1.'), level(1, 'lowerLetter', '%2)')) + list(1, 0);
  const body =
    item(
      1,
      0,
      run('Which?') + equation(omml('f', { num: '1', den: '2' })) + picture('a', '', '<a:srcRect l="9"/>'),
    ) +
    table([item(1, 1, run('x', '<w:b/>')), item(1, 1, shape('rect', p('y')))]) +
    p(inRun('<w:fldChar w:fldCharType="end"/><w:sym w:font="Symbol" w:char="F070"/><w:br/>')) +
    p('Answers: 1a', '<w:rPr><w:del/></w:rPr>');
  const pieces = body.split(/(?=<)/);
  const junk = fc.constantFrom(
    ...pieces,
    '',
    '\0',
    '&#0;',
    '&#xFFFF;',
    '<w:ins>',
    '<w:tbl>',
    '<w:constructor/>',
    val('ilvl', -1),
  );
  return fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(pieces.length - 1), junk), { maxLength: 6 }),
      async (changes) => {
        const changed = [...pieces];
        for (const [at, piece] of changes) changed[at] = piece;
        const result = await reading(changed.join(''), { numbering, media: { a: PICTURE } }).catch(
          (error) => error,
        );
        if (result instanceof Error) expect(result).toBeInstanceOf(UnreadableFile);
        else for (const { line } of [...result.questions, ...result.skipped]) expect(line).toBeGreaterThan(0);
      },
    ),
    { seed: 12, numRuns: 300 },
  );
});
