// The page's only script. It is small, so that it can show the download of all the rest.
import { languageOf } from '../../rules/locale.ts';
import { Preferences } from '../shell/preferences.ts';
import { CODE_SHARE, showProgress } from '../shell/splash.ts';
import { COMMON_TEXT } from '../text/common.ts';

const language = languageOf(new Preferences().locale.value);
const text = COMMON_TEXT[language];

function write(selector: string, words: string): void {
  document.querySelector(`#splash ${selector}`)?.replaceChildren(words);
}

/** Reads the files into the browser's cache, counting their bytes. The build lists them with their sizes. */
async function download(): Promise<void> {
  const listed = document.querySelector<HTMLMetaElement>('meta[name=downloads]')?.content;
  const sizes = JSON.parse(listed ?? '{}') as Record<string, number>;
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  let received = 0;
  await Promise.all(
    Object.keys(sizes).map(async (url) => {
      const reader = (await fetch(url)).body?.getReader();
      for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
        received += part.value.length;
        showProgress(CODE_SHARE * Math.min(1, received / total));
      }
    }),
  );
}

document.documentElement.lang = language;
write('h1', text.title);
write('label', text.loading);
download()
  // The import asks again for whatever is missing.
  .catch(() => {})
  .then(() => import('../main.ts'))
  .catch((error: unknown) => {
    write('label', text.loadingFailed);
    reportError(error);
  });
