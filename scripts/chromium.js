import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { Failure } from './project.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const WINDOWS_APPS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/** @param {string} file */
function isProgram(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** @param {string} name */
const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => resolve(folder, process.platform === 'win32' ? `${name}.exe` : name));

function usualPlaces() {
  const { HOME = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': programFiles32 } = process.env;
  if (process.platform === 'darwin')
    return ['/Applications', join(HOME, 'Applications')].flatMap((folder) =>
      MAC_APPS.map((app) => join(folder, `${app}.app/Contents/MacOS`, app)),
    );
  return WINDOWS_APPS.flatMap((app) =>
    [PROGRAMFILES, programFiles32, LOCALAPPDATA].flatMap((folder) => (folder ? [join(folder, app)] : [])),
  );
}

/** The path of a browser for the tests, if there is one. */
export function findChromium() {
  const chosen = process.env.CHROME_BIN;
  if (!chosen) return [...NAMES.flatMap(onPath), ...usualPlaces()].find(isProgram);
  const found = [resolve(process.env.INIT_CWD ?? '', chosen), ...onPath(chosen)].find(isProgram);
  if (!found) throw new Failure(`CHROME_BIN is "${chosen}", which is not a program.`);
  return found;
}
