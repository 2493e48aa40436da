import sharp from 'sharp';

export const pictureOf = (background) =>
  sharp({ create: { width: 160, height: 100, channels: 3, background } })
    .png()
    .toBuffer();

/** Moodle XML that asks the same of each `[name, bytes]` picture, one a line from line 2. Without bytes, it lacks it. */
export function picturedQuiz(...pictures) {
  const questions = pictures.map(([name, bytes]) =>
    [
      '<question type="multichoice"><questiontext format="html">',
      `<text><![CDATA[<p>Which colour is this?</p><img src="@@PLUGINFILE@@/${name}" alt="A swatch">]]></text>`,
      bytes ? `<file name="${name}" path="/" encoding="base64">${bytes.toString('base64')}</file>` : '',
      '</questiontext><single>true</single>',
      '<answer fraction="100"><text>Red</text></answer><answer fraction="0"><text>Blue</text></answer></question>',
    ].join(''),
  );
  return ['<quiz>', ...questions, '</quiz>'].join('\n');
}
