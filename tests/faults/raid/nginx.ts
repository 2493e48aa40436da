import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { generate } from 'selfsigned';
import { ROOT } from '../../support/process.ts';

export const NGINX = ['/usr/sbin', ...(process.env.PATH ?? '').split(delimiter)]
  .map((folder) => join(folder, 'nginx'))
  .find(existsSync);

function documentedBlock(serverPort) {
  const [, block] = /```nginx\n(.+?)```/s.exec(readFileSync(join(ROOT, 'docs/running.md'), 'utf8'));
  assert.match(block, /proxy_pass http:\/\/127\.0\.0\.1:3000;/);
  return block.replace(':3000', `:${serverPort}`);
}

/** The block that the docs give, over HTTPS as they ask, with any `directives` around it. Gives a Line's target. */
export async function startNginx(sandbox, serverPort, directives = '') {
  const folder = sandbox.folder();
  const { cert, private: key } = await generate([{ name: 'commonName', value: 'nginx' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }],
  });
  writeFileSync(join(folder, 'tls.pem'), `${cert}\n${key}\n`);
  const { port, release } = await sandbox.holdPort();
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr;
     events {}
     http {
       access_log off; ${folders.join(' ')}
       server {
         listen 127.0.0.1:${port} ssl; ssl_certificate tls.pem; ssl_certificate_key tls.pem;
         ${directives} ${documentedBlock(serverPort)}
       }
     }`,
  );
  await release();
  const nginx = spawn(NGINX, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'pipe' });
  let log = '';
  nginx.stderr.on('data', (text) => (log += text));
  const ended = once(nginx, 'close');
  sandbox.onClose(() => (nginx.kill('SIGKILL'), ended));
  // It writes its id once it is listening.
  while (!existsSync(join(folder, 'nginx.pid'))) {
    assert.equal(nginx.exitCode, null, log);
    await new Promise((wake) => setTimeout(wake, 20));
  }
  return { port, ca: cert };
}
