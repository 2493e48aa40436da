/**
 * npm passes a signal only to the shell that it started, and some shells die without passing it on. This
 * process then stops too, so that killing `npm start` does not leave a server holding the port.
 */
export function followNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 200).unref();
}
