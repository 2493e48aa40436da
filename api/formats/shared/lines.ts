export interface Line {
  line: number;
  text: string;
  followsBlank: boolean;
}

/** The lines that are not blank, one at a time, so that a huge file is refused before it is all split. */
export function* linesOf(text: string): Generator<Line> {
  const lineAt = lineFinder(text);
  let previous = 0;
  for (const { index } of text.matchAll(/\S[^\n]*/g)) {
    const line = lineAt(index);
    const end = text.indexOf('\n', index);
    yield {
      line,
      text: text.slice(text.lastIndexOf('\n', index) + 1, end < 0 ? undefined : end).trimEnd(),
      followsBlank: line > previous + 1,
    };
    previous = line;
  }
}

/** Gives the line of each position, when asked for them in order. */
export function lineFinder(text: string): (position: number) => number {
  let line = 1;
  let end = text.indexOf('\n');
  return (position) => {
    for (; end >= 0 && end < position; line++) end = text.indexOf('\n', end + 1);
    return line;
  };
}
