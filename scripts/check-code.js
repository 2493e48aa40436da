// What `tsc` and then `eslint .` do, in one process: each alone would read and type the whole program.
import { ESLint } from 'eslint';
import ts from 'typescript';
import { TYPED_FILES } from '../eslint.config.js';
import { at, ROOT } from './project.js';

/** @param {readonly ts.Diagnostic[]} errors */
function stopOn(errors) {
  if (errors.length === 0) return;
  const format = process.stdout.isTTY ? ts.formatDiagnosticsWithColorAndContext : ts.formatDiagnostics;
  console.log(format(errors, ts.createCompilerHost({})));
  process.exit(1);
}

function checkedProgram() {
  const file = ts.readJsonConfigFile(at('tsconfig.json'), (path) => ts.sys.readFile(path));
  const config = ts.parseJsonSourceFileConfigFileContent(file, ts.sys, ROOT, {}, file.fileName);
  stopOn(ts.getConfigFileParsingDiagnostics(config));
  const host = ts.createCompilerHost(config.options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  const program = ts.createProgram(config.fileNames, config.options, host);
  stopOn(ts.getPreEmitDiagnostics(program));
  return program;
}

const parserOptions = { projectService: false, programs: [checkedProgram()] };
const eslint = new ESLint({
  cwd: ROOT,
  overrideConfig: { files: [TYPED_FILES], languageOptions: { parserOptions } },
});
const results = await eslint.lintFiles('.');
if (results.some(({ messages }) => messages.length > 0)) {
  console.log(await (await eslint.loadFormatter()).format(results));
  process.exitCode = 1;
}
