import { describe, expect, test } from '@jest/globals';
import { type FieldEvent, InputDecoder } from '../../rules/typing/input.ts';
import { isSameLetter, lettersOf } from '../../rules/typing/letters.ts';

const down: FieldEvent = { type: 'keydown', repeat: false };
const repeat: FieldEvent = { type: 'keydown', repeat: true };
const up: FieldEvent = { type: 'keyup' };

function input(inputType: string, data: string | null, value: string, isComposing = false): FieldEvent {
  return { type: 'input', inputType, data, value, isComposing };
}
const insert = (data: string, value = data): FieldEvent => input('insertText', data, value);
const compose = (data: string, value = data): FieldEvent => input('insertCompositionText', data, value, true);
const end = (data: string, value = data): FieldEvent => ({ type: 'compositionend', data, value });

/** Plain key presses into an empty field. */
const press = (text: string): FieldEvent[] =>
  Array.from(text).flatMap((key, index) => [down, insert(key, text.slice(0, index + 1)), up]);

/** Android's keys, all with code 229, growing a word after the text `before`. */
const composeWord = (word: string, before = ''): FieldEvent[] =>
  Array.from(word, (_, index) => word.slice(0, index + 1)).flatMap((part) => [
    down,
    compose(part, before + part),
    up,
  ]);

function replay(events: FieldEvent[]): string[] {
  const decoder = new InputDecoder();
  return events.flatMap((event) => decoder.read(event));
}

const marksOf = (phrase: string, keys: string): boolean[] =>
  replay(press(keys)).map((typed, index) => isSameLetter(lettersOf(phrase)[index], typed));

const safariCommit = (data: string): FieldEvent[] => [
  input('deleteCompositionText', null, '', true),
  input('insertFromComposition', data, data, true),
  end(data),
];

describe('dead keys', () => {
  const firefoxInput = input('insertCompositionText', 'á', 'á');
  test.each([
    ['Windows', [down, up, down, insert('á'), up]],
    ['Linux Firefox', [down, compose('´'), up, down, end('á'), firefoxInput, up]],
    ['Linux Firefox, writing late', [down, compose('´'), up, down, end('á', '´'), firefoxInput, up]],
    ['macOS Chrome', [down, compose('´'), up, down, compose('á'), end('á'), up]],
    ['Safari', [compose('´'), down, up, ...safariCommit('á'), down, up]],
  ])('´ then a is one á on %s', (_, events) => {
    expect(replay(events)).toEqual(['á']);
    expect(replay([...events, down, insert('a', 'áa')])).toEqual(['á', 'a']);
  });

  test('a pending accent is known but not scored, and can be cancelled', () => {
    const decoder = new InputDecoder();
    expect([decoder.read(compose('¨')), decoder.pending]).toEqual([[], '¨']);
    expect([decoder.read(end('', '¨')), decoder.pending]).toEqual([[], '']);
  });

  test.each([
    ['two inputs', [down, up, down, insert("'"), insert('t', "'t"), up]],
    ['one input', [down, up, down, insert("'t"), up]],
    ['one composition', [down, compose("'"), up, down, compose("'t"), end("'t"), up]],
    ['a composition and an input', [compose("'"), down, compose("'"), end("'"), insert('t', "'t")]],
  ])("US-International ' then t is two characters, as %s", (_, events) => {
    expect(replay(events)).toEqual(["'", 't']);
  });

  test("US-International ' is an accent before e, and an apostrophe before a space", () => {
    expect(replay([compose("'"), compose('é'), end('é')])).toEqual(['é']);
    expect(replay([compose("'"), compose("'"), end("'")])).toEqual(["'"]);
  });
});

describe('letters', () => {
  test('plain keys type typographic signs, and the reverse', () => {
    const [typographic, plain] = ['’“”–…\u00a0', `'""-... `];
    expect(marksOf(typographic, plain)).toEqual(Array(8).fill(true));
    expect(marksOf(plain, typographic)).toEqual(Array(8).fill(true));
  });

  test('a decomposed phrase or key is compared as NFC', () => {
    expect(marksOf('àñ'.normalize('NFD'), 'àñ')).toEqual([true, true]);
    expect(replay([insert('e\u0301')])).toEqual(['é']);
  });

  test('ŀ counts as l and ·', () => {
    expect(marksOf('l·l', 'ŀl')).toEqual([true, true, true]);
  });

  test('n for ñ, c for ç and a for A are wrong', () => {
    expect(marksOf('ñçA', 'nca')).toEqual([false, false, false]);
  });
});

describe('what is not scored', () => {
  test('keys that write nothing, and Backspace', () => {
    const backspace = [down, input('deleteContentBackward', null, 'a '), up];
    expect(replay([...press('a b'), down, repeat, up, ...backspace, down, insert('c', 'a c')])).toEqual([
      ...'a bc',
    ]);
  });

  test('a held key counts once, and again when pressed anew', () => {
    const held = [down, insert('a'), repeat, insert('a', 'aa'), repeat, insert('a', 'aaa'), up];
    expect(replay([...held, down, insert('a', 'aaaa')])).toEqual(['a', 'a']);
  });

  test.each(['insertFromPaste', 'insertFromDrop', 'insertReplacementText', 'historyRedo'])('%s', (type) => {
    expect(replay([input(type, 'x', 'x'), insert('a', 'xa')])).toEqual(['a']);
  });

  test("a keyboard's own clipboard, which pastes as plain text", () => {
    expect(replay([insert('the whole phrase')])).toEqual([]);
  });
});

test("space, ' and / are letters like any other", () => {
  expect(replay(press(" '/"))).toEqual([' ', "'", '/']);
});

describe('Android', () => {
  test('each letter of a composed word counts at once, and only once', () => {
    expect(replay(composeWord("l'"))).toEqual(['l', "'"]);
    const events = [...composeWord("l'ós"), compose("l'ós"), end("l'ós"), insert(' ', "l'ós ")];
    expect(replay([...events, ...composeWord('bru', "l'ós ")])).toEqual([..."l'ós bru"]);
  });

  test.each(['¿Qué', '¡Ay', '«Sí'])('the sign that opens %s is no dead key', (word) => {
    expect(replay([...composeWord(word), end(word)])).toEqual([...word]);
  });

  test('a word that Backspace reopens does not count again', () => {
    const word = [...composeWord('gat'), end('gat'), insert(' ', 'gat ')];
    const reopened = [input('deleteContentBackward', null, 'gat'), compose('gat'), compose('gats')];
    expect(replay([...word, ...reopened])).toEqual([...'gat s']);
  });

  test('Backspace inside a word takes nothing back', () => {
    expect(replay([...composeWord('gar'), compose('ga'), compose('gat')])).toEqual([...'gart']);
  });

  test.each([
    ['before the space', [compose("don't"), end("don't"), insert(' ', "don't ")]],
    ['with the space', [compose("don't "), end("don't ")]],
    ['after the space', [end('dont'), insert(' ', 'dont '), insert("don't ")]],
    ['by deleting the word', [end('dont'), input('deleteContentBackward', null, ''), insert("don't ")]],
  ])('autocorrect %s leaves only what was typed', (_, events) => {
    expect(replay([...composeWord('dont'), ...events])).toEqual([...'dont ']);
  });

  test('a suggestion types none of its letters', () => {
    expect(replay([...composeWord('ca'), compose('castell'), end('castell')])).toEqual(['c', 'a']);
  });
});

test('Safari does not count a composed word again when it commits it', () => {
  expect(replay([compose('a'), ...safariCommit('a')])).toEqual(['a']);
});
