// The parts of a Word document, as Word writes them.
import { strToU8, zipSync } from 'fflate';

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006';
const W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';

export const val = (name, value) => `<w:${name} w:val="${value}"/>`;
export const run = (text, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const inRun = (xml) => `<w:r>${xml}</w:r>`;
export const p = (content, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith('<') ? content : run(content)}</w:p>`;
export const paragraphs = (...contents) => contents.map((content) => p(content)).join('');
export const item = (list, depth, content) =>
  p(content, `<w:numPr>${val('ilvl', depth)}${val('numId', list)}</w:numPr>`);
export const table = (...rows) =>
  `<w:tbl>${rows
    .map((cells) =>
      cells.map((cell) => `<w:tc>${/^<w:(p|tcPr)>/.test(cell) ? cell : p(cell)}</w:tc>`).join(''),
    )
    .map((cells) => `<w:tr>${cells}</w:tr>`)
    .join('')}</w:tbl>`;

export const level = (depth, format, text, rest = '') =>
  `<w:lvl w:ilvl="${depth}">${rest}${val('start', 1)}${val('numFmt', format)}${val('lvlText', text)}</w:lvl>`;
export const definition = (id, ...levels) =>
  `<w:abstractNum w:abstractNumId="${id}">${levels.join('')}</w:abstractNum>`;
export const list = (id, of, rest = '') =>
  `<w:num w:numId="${id}">${val('abstractNumId', of)}${rest}</w:num>`;
export const style = (id, xml) => `<w:style w:styleId="${id}">${xml}</w:style>`;

export const maths = (text) =>
  `<m:r><w:rPr><w:rFonts w:ascii="Cambria Math"/></w:rPr><m:t>${text}</m:t></m:r>`;
export const omml = (name, parts, settings = '') =>
  `<m:${name}><m:${name}Pr>${settings}<m:ctrlPr/></m:${name}Pr>${Object.entries<string>(parts)
    .map(([part, xml]) => `<m:${part}>${xml.startsWith('<') ? xml : maths(xml)}</m:${part}>`)
    .join('')}</m:${name}>`;
export const equation = (...parts) => `<m:oMath>${parts.join('')}</m:oMath>`;

export const drawing = (xml, alt = '') =>
  inRun(
    `<w:drawing><wp:inline><wp:extent cx="900000" cy="0"/><wp:docPr descr="${alt}"/><a:graphic><a:graphicData>${xml}</a:graphicData></a:graphic></wp:inline></w:drawing>`,
  );
export const picture = (name, alt = '', rest = '') =>
  drawing(`<pic:pic><pic:blipFill><a:blip r:embed="${name}"/>${rest}</pic:blipFill></pic:pic>`, alt);
export const shape = (outline, blocks = '') =>
  drawing(
    `<wps:wsp><wps:spPr><a:prstGeom prst="${outline}"/></wps:spPr>${blocks && `<wps:txbx><w:txbxContent>${blocks}</w:txbxContent></wps:txbx>`}</wps:wsp>`,
  );

const relationships = (links) =>
  `<Relationships>${links
    .map(
      ([id, type, target]) =>
        `<Relationship Id="${id}" Type="${OFFICE}/relationships/${type}" Target="${target}"/>`,
    )
    .join('')}</Relationships>`;

/** Each of `media` is linked to under its name. One that is a string is the address of a file outside. */
export function docx(body, { numbering = '', styles = '', media = {} } = {}) {
  const files = Object.entries<Buffer | string>(media);
  const parts = {
    '_rels/.rels': relationships([['main', 'officeDocument', 'word/document.xml']]),
    'word/document.xml': `<?xml version="1.0" encoding="UTF-8"?>\r\n<w:document ${W}><w:body>${body}<w:sectPr/></w:body></w:document>`,
    'word/numbering.xml': `<w:numbering ${W}>${numbering}</w:numbering>`,
    'word/styles.xml': `<w:styles ${W}>${styles}</w:styles>`,
    'word/_rels/document.xml.rels': relationships([
      ['numbering', 'numbering', 'numbering.xml'],
      ['styles', 'styles', 'styles.xml'],
      ...files.map(([name, file]) => [name, 'image', typeof file === 'string' ? file : `media/${name}`]),
    ]),
  };
  return Buffer.from(
    zipSync({
      ...Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
      ...Object.fromEntries(
        files.flatMap(([name, file]) => (typeof file === 'string' ? [] : [[`word/media/${name}`, file]])),
      ),
    }),
  );
}
