import { getNullableType, isEnumType, isInputObjectType, isListType, isNonNullType } from 'graphql';
import { fieldsOf, isRequired } from './schema-walk.ts';

const UNUSED_ID = '00000000-0000-4000-8000-000000000000';
const base64 = (text) => Buffer.from(text).toString('base64');

const TEXTS = [
  ...['', ' ', '\0', 'a\0b', '\ud800', 'a\udfffb', '\n', '\u202e', '\ufeff', '🙂', 'İß', 'ﷺ'.repeat(24)],
  ...["'; --", '%_\\', ':id :...ids $1', '<q>', '=1+1', '__proto__', 'constructor', '{}', 'null', 'NaN'],
  ...['-1', '1e999', '9'.repeat(30), '2147483648', 'a'.repeat(5_000), `a${'\u0301'.repeat(500)}`, 'http://'],
  ...[
    base64('\0'),
    base64('[1e999,"\\u0000"]'),
    base64('PK\x03\x04'),
    base64('<quiz><question>'),
    base64('-1:-1'),
  ],
];
const WHOLE_NUMBERS = [0, -1, 201, 100_000, 2 ** 31 - 1, -(2 ** 31)];

/** Values that GraphQL accepts for each scalar, so that they reach the resolvers. */
const HOSTILE = {
  String: TEXTS,
  ID: [...TEXTS, UNUSED_ID, UNUSED_ID.replaceAll('0', 'A'), `${UNUSED_ID}\n`, 0, 1, -1, 2 ** 53],
  Int: WHOLE_NUMBERS,
  Float: [...WHOLE_NUMBERS, Number.MAX_VALUE, -Number.MAX_VALUE, Number.MIN_VALUE],
  Boolean: [true, false],
  DateTime: [
    ...[
      '',
      '\0',
      '2030-02-30T00:00:00Z',
      '2030-13-01T00:00:00Z',
      '2030-01-01T25:00:00Z',
      '0000-01-01T00:00:00Z',
    ],
    ...['+275760-09-13T00:00:00Z', '2999-12-31T23:59:59-23:59', 0, 1e300, true, {}, [], { toString: 1 }],
  ],
};
const MISTYPED = [null, 1.5, 2 ** 40, 'text', true, {}, [[]], { toString: null }];

const SOUND = {
  Int: [1, 2, 10],
  Float: [0.5],
  Boolean: [true, false],
  DateTime: ['2031-01-01T00:00:00Z'],
  language: ['en', 'ca'],
  look: ['slime'],
  character: ['a'],
  fileName: ['bank.gift'],
  base64: [
    base64('Two and two?{=4~5}'),
    base64('<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><circle r="3"/></svg>'),
  ],
};

/**
 * Arguments for any field, from its types alone. Most are sound, since one bad value among good ones gets furthest.
 * `known(name)` lists the real values for an argument or input field of that name.
 */
export function argumentsFor(args, random, known) {
  const pick = (values) => values[Math.floor(random() * values.length)];
  const hostility = pick([0.1, 0.25, 0.5]);
  const isHostile = () => random() < hostility;

  function valueOf(name, wrapped) {
    const type = getNullableType(wrapped);
    if (random() < 0.005) return pick(MISTYPED);
    if (!isNonNullType(wrapped) && random() < hostility / 2) return null;
    if (isListType(type)) {
      if (!isHostile()) return Array.from({ length: pick([1, 1, 2, 4]) }, () => valueOf(name, type.ofType));
      const item = valueOf(name, type.ofType);
      return Array(pick([0, 2, JSON.stringify(item).length < 45 ? 2_000 : 3])).fill(item);
    }
    if (isEnumType(type)) return pick(type.getValues()).name;
    if (isInputObjectType(type))
      return valuesOf(type.isOneOf ? [pick(fieldsOf(type))] : fieldsOf(type), type.isOneOf);
    if (isHostile()) return pick(HOSTILE[type.name]);
    const fresh = type.name === 'ID' ? UNUSED_ID : `Rune ${Math.floor(random() * 1e6)}`;
    return pick(known(name) ?? SOUND[name] ?? SOUND[type.name] ?? [fresh]);
  }

  const valuesOf = (inputs, needsAll = false) =>
    Object.fromEntries(
      inputs
        .filter((input) => needsAll || isRequired(input) || random() < 0.5)
        .map(({ name, type }) => [name, valueOf(name, type)]),
    );
  return valuesOf(args);
}
