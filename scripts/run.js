// Every npm script starts here. An old Node must be able to parse this file, so it has no top-level await.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) {
  import('./dispatch.js');
} else {
  console.error(
    `Speed Mages needs Node 20.19, or 22.12 or later, and this is ${process.versions.node}. Get it from https://nodejs.org.`,
  );
  process.exitCode = 1;
}
