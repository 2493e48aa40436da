import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import katex from 'katex';
import { documentOf, formattedOf, spanIn } from '../../game/scenes/admin/questions/writing/document.ts';
import {
  pieceOf,
  readTex,
  replacedAt,
  rowOf,
  texOf,
} from '../../game/scenes/admin/questions/writing/formula.ts';
import { cleanHtml } from '../../game/scenes/admin/questions/writing/pasted-html.ts';

const { raw } = String;
const fraction = (above, below) => ({ shape: 'fraction', parts: [rowOf([above].flat()), [below]] });

test.each([
  [[fraction('2', '3'), ' + ', fraction('1', '6')], raw`\frac{2}{3}+\frac{1}{6}`],
  [[fraction('1,5', '100%')], raw`\frac{1{,}5}{100\%}`],
  [[fraction('distància', 'temps total')], raw`\frac{\text{distància}}{\text{temps}\ \text{total}}`],
  [['(', fraction('a', 'b'), ')', pieceOf('power', '2')], raw`\left(\frac{a}{b}\right)^{2}`],
  [[fraction(['x', pieceOf('power', 'n')], '2πr')], raw`\frac{x^{n}}{2\pi r}`],
  [[{ shape: 'root', parts: [['3'], ['27']] }, '≤ 2*4'], raw`\sqrt[3]{27}\le2\times4`],
  [['sin x + 30°'], raw`\sin x+30°`],
  [[pieceOf('fraction', '3/4')], raw`\frac{3}{4}`],
  [[pieceOf('fraction', '1+2/3')], raw`\frac{1+2/3}{}`],
])('what is typed in a formula’s parts is written as TeX, and read back: %#', (items, tex) => {
  expect(texOf(rowOf(items))).toBe(tex);
  expect(texOf(readTex(tex))).toBe(tex);
});

test.each([
  [raw`\frac12 + x_1^2`, raw`\frac{1}{2}+x_{1}^{2}`],
  [raw`\dfrac{1}{2}`, raw`\frac{1}{2}`],
  [raw`a \leq 3{,}5\,\text{metres}`, raw`a\le3{,}5\ \text{metres}`],
  [raw`\begin{matrix}1&2\end{matrix}`, null],
  [raw`\overline{3}`, null],
  [raw`\frac{1}{2`, null],
  [raw`\frac{1}`, null],
  [raw`x}`, null],
])('the form takes %s only if it can write it back', (tex, written) => {
  const row = readTex(tex);
  expect(row && texOf(row)).toBe(written);
});

test('whatever is typed in a fraction can be typeset', () => {
  const typed = fc.string({
    unit: fc.constantFrom(...raw`ab19 ,.+-*/()[]{}\^_%#&$~<>'"ñç·×≤πΔ°`),
    maxLength: 8,
  });
  fc.assert(
    fc.property(typed, typed, (above, below) => {
      const tex = texOf(replacedAt(rowOf([fraction('', below)]), [1, 0, 0], [above]));
      expect(() => katex.renderToString(tex, { strict: false })).not.toThrow();
    }),
    { seed: 12, numRuns: 400 },
  );
});

test.each([
  'a &lt;b&gt; &amp; c\nd',
  raw`<strong>Is <em>\(a&lt;b\)</em></strong> <u>so</u>?`,
  raw`H<sub>2</sub>O, 2<sup>2<sup>n</sup></sup> and $$\frac{1}{2}$$`,
  raw`<code>\(x\)</code> costs $5 or $6`,
])('a box gives back %s as it was', (formatted) => {
  expect(formattedOf(documentOf(formatted))).toBe(formatted);
});

test('a selection is found in the formatted text, inside its tags', () => {
  const formatted = raw`a &amp; \(x\) <em>big</em> cat`;
  const selected = (from, to) => formatted.slice(...spanIn(documentOf(formatted), from, to));
  expect([selected(2, 3), selected(4, 5), selected(6, 9), selected(10, 13)]).toEqual([
    '&amp;',
    raw`\(x\)`,
    'big',
    'cat',
  ]);
});

test.each([
  [
    '<html><head><style>p{}</style></head><body><p class=MsoNormal>5 m<sup>2</sup>\r\nof <b>wall</b><o:p></o:p></p>\r\n<p>&lt;next&gt;</p></body></html>',
    '5 m<sup>2</sup> of <strong>wall</strong><br>&lt;next&gt;',
  ],
  [
    '<b style="font-weight:normal"><span>x</span><span style="vertical-align:super">2</span></b>',
    'x<sup>2</sup>',
  ],
  [
    raw`<span class="katex"><math><semantics><mi>x</mi><annotation encoding="application/x-tex">x^2</annotation></semantics></math><span class="katex-html">x2</span></span>`,
    raw`\(x^2\)`,
  ],
  ['<script>alert(1)</script><img src=x onerror=alert(1)><a href="/x">link</a>', 'link'],
])('pasted HTML keeps its powers, formulas and lines, and nothing else: %#', (html, clean) => {
  expect(cleanHtml(html)).toBe(clean);
});
