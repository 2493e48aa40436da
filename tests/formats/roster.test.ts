import { expect, test } from '@jest/globals';
import { readRosterSheet } from '../../api/formats/roster.ts';
import { UnreadableFile } from '../../api/formats/shared/reading.ts';
import { xlsxOf } from '../../api/formats/write-table.ts';
import { nameFault, nameKey } from '../../rules/accounts/name.ts';
import { readNameList } from '../../rules/classes/name-list.ts';
import { fullName } from '../../rules/classes/person-name.ts';
import { planRoster } from '../../rules/classes/roster-plan.ts';
import { takeSignInName } from '../../rules/classes/sign-in-names.ts';
import { pick } from '../../rules/random.ts';
import { seededRandom } from '../support/seeded.ts';

const read = (sheet) => readRosterSheet(sheet, 'en');
const NURIA = {
  givenName: 'Núria',
  surnames: 'Puig de la Torre',
  group: '1r A',
  schoolId: '007',
  fault: null,
};
const SHEETS = [
  '```csv\nNom,Cognoms,Grup,RALC\nNúria,Puig de la Torre\0,1r A,007\n```',
  'Nom | 1r cognom | 2n cognom | Grup | RALC\nNúria | Puig | de la Torre | 1r A | 007',
  'name,surnames,group,id\nNúria,Puig de la Torre,1r A,007',
  'Nº;Apellidos, Nombre;NIA;Curso;Grupo\n1;PUIG DE LA TORRE, NÚRIA;007;1r;A',
  'Alumno/a,Nº Id. Escolar,Unidad\n"Puig de la Torre, Núria",="007",1r A',
  'Institut Pla\nCurs 2026-27\n\nIdentificador de l’alumne/a\tPrimer cognom\tSegon cognom\tNom\tGrup\n007\tPuig\tde la Torre\tNúria\t1r A\nTotal: 1',
  'Student ID,Last name,First name,Email,Date of birth,Parent name,Class\n007,Puig de la Torre,Núria,n@example.com,3/4/2015,Pere,1r A',
  'Grup: 1r A\nCognoms i nom;IDALU\nPuig de la Torre Núria;007\nCognoms i nom;IDALU',
  'Nombre,Apellido 1,Apellido 2,Curso,Grupo,Expediente\r\nNúria,Puig,de la Torre,2026-27,1r A,007\r\n,,,,,',
];

test.each(SHEETS)('a pupil, and nothing more, is read from %j', async (sheet) => {
  expect(await read(sheet)).toEqual([{ ...NURIA, worksheet: null, line: expect.any(Number) }]);
});

test('a file gives the same in any encoding, and as a workbook', async () => {
  const rows = [
    ['Nom', 'Cognoms', 'Grup', 'RALC'],
    ['Núria', 'Puig de la Torre', '1r A', '007'],
  ];
  const text = rows.map((row) => row.join(';')).join('\r\n');
  for (const file of [
    Buffer.from(text, 'latin1'),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    await xlsxOf(rows, [9, 9, 9, 9]),
  ])
    expect(await read(file)).toMatchObject([{ ...NURIA, line: 2 }]);
});

test('every bad row is named by its line', async () => {
  const rows = [
    ',Puig,A,1',
    'Pau,Roca,,2',
    'Iu,Mas,A,"1,2E+11"',
    'a@example.com,Mas,A,4',
    'Ona,Gil,A,5',
    'Pol,Gil,B,5',
    'Jan,Pi,A,',
    'Jan,Pi,A,',
  ];
  const plan = planRoster(await read(['Nom,Cognoms,Grup,RALC', ...rows].join('\n')), []);
  expect(plan.map(({ line, fault }) => `${line} ${fault}`).join()).toBe(
    '2 NO_NAME,3 NO_GROUP,4 BAD_ID,5 NOT_A_NAME,6 ID_REPEATED,7 ID_REPEATED,8 NAME_REPEATED,9 NAME_REPEATED',
  );
});

test('a damaged sheet is refused or read, and its sound rows get names that can sign in', async () => {
  const random = seededRandom(13);
  const pieces = [...',;|\t\n"\0@é李 .-', '\r\n', '\ud800', 'Nom', 'W'.repeat(40), ' de ', '\u202e'];
  let sound = 0;
  for (let round = 0; round < 400; round++) {
    let sheet = `${pick(SHEETS, random)}\n${pick(SHEETS, random)}`;
    for (let edit = 0; edit < 4; edit++) {
      const at = Math.floor(random() * sheet.length);
      sheet = sheet.slice(0, at) + pick(pieces, random) + sheet.slice(at + Math.floor(random() * 3));
    }
    expect(() => readNameList(sheet)).not.toThrow();
    const entries = await read(sheet).catch((error) =>
      error instanceof UnreadableFile ? [] : Promise.reject(error),
    );
    const rows = planRoster(entries, []).filter(({ fault }) => !fault);
    const taken = new Set();
    const names = [...rows, ...rows].map((row) => takeSignInName(fullName(row), taken));
    expect({ sheet, faults: names.filter(nameFault) }).toEqual({ sheet, faults: [] });
    expect(new Set(names.map(nameKey)).size).toBe(names.length);
    sound += rows.length;
  }
  expect(sound).toBeGreaterThan(100);
});
