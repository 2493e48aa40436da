import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { isBlocked } from '../../rules/accounts/blocklist.ts';
import { cleanName, nameFault, nameKey } from '../../rules/accounts/name.ts';
import { passwordFault } from '../../rules/accounts/password.ts';

const { blockedWords } = JSON.parse(
  readFileSync(new URL('../../assets/starter/blocked-words.json', import.meta.url), 'utf8'),
);

test('a name is trimmed and composed', () => {
  expect(cleanName(' \u00a0Nu\u0301ria\t')).toBe('Núria');
});

test.each(['A', 'x'.repeat(24), '李小龙', 'محمد', 'Gal·la', '<b>Ana</b>', '🧙‍♀️'.repeat(24), 'علی\u200cرضا'])(
  '%s is a name',
  (name) => {
    expect(nameFault(name)).toBeNull();
  },
);

test.each([
  ['nothing', '', 'NAME_EMPTY'],
  ['invisible characters', '\u200b\u3164\u2800', 'NAME_EMPTY'],
  ['25 letters', 'x'.repeat(25), 'NAME_TOO_LONG'],
  ['a line break', 'a\nb', 'NAME_UNPRINTABLE'],
  ['a null', 'a\0', 'NAME_UNPRINTABLE'],
  ['half an emoji', 'a\ud83e', 'NAME_UNPRINTABLE'],
  ['a direction override', '\u202eanA', 'NAME_UNPRINTABLE'],
  ['a tower of accents', `x${'\u0301'.repeat(30)}`, 'NAME_UNPRINTABLE'],
])('%s is no name', (_what, name, fault) => {
  expect(nameFault(name)).toBe(fault);
});

test.each([
  ['NÚRIA', 'núria'],
  ['STRASSE', 'Straße'],
  ['ΟΔΟΣ', 'οδοσ'],
  ['Ana  Pi', 'ana pi'],
  ['A\u200bna', 'Ａｎａ'],
])('%s and %s are the same account', (one, other) => {
  expect(nameKey(one)).toBe(nameKey(other));
});

test('an accent makes another account', () => {
  expect(nameKey('Núria')).not.toBe(nameKey('Nuria'));
});

test.each([
  'IDIOT',
  'Cabron',
  'el imbécil',
  'p u t a',
  'm13rd4',
  'merdaaaa',
  'BigIdiot',
  'idiota2012',
  'fill_de_puta',
  'COÑO',
  'pu\u200bta',
])('%s is blocked', (name) => {
  expect(isBlocked(name, blockedWords)).toBe(true);
});

test.each(['Cassandra', 'Computadora', 'Scunthorpe', 'Ignazio', 'Cono', 'Maricarmen', 'Yamashita', '2012'])(
  '%s is allowed',
  (name) => {
    expect(isBlocked(name, blockedWords)).toBe(false);
  },
);

test.each([
  [7, 'PASSWORD_TOO_SHORT'],
  [8, null],
  [128, null],
  [129, 'PASSWORD_TOO_LONG'],
])('a password of %s characters gives %s', (length, fault) => {
  expect(passwordFault('🔥'.repeat(length))).toBe(fault);
});

test('a plural is blocked with its singular, and accents alone are no name', () => {
  expect(isBlocked('Los idiotas', ['idiota'])).toBe(true);
  expect(nameFault('\u0301 \u0301')).toBe('NAME_EMPTY');
});
