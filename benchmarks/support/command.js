import { execFileSync } from 'node:child_process';
import { builtCommand } from './built.js';

/** Makes the command tell its own use of the computer. On Linux `maxRSS` starts at the parent's, and `VmHWM` does not. */
const METER = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  import { readFileSync } from 'node:fs';
  if (isMainThread) process.on('exit', () => {
    const usage = process.resourceUsage();
    if (process.platform === 'linux')
      usage.maxRSS = parseInt(readFileSync('/proc/self/status', 'utf8').split('VmHWM:')[1]);
    process.stdout.write('\\0' + JSON.stringify(usage));
  })`;

/** Runs `ironsprue`, and throws if it fails. Other work on the computer hardly changes the processor time. */
export async function ironsprue(...args) {
  const command = ['--import', METER, await builtCommand(), ...args.map(String)];
  const began = performance.now();
  const printed = execFileSync(process.execPath, command, { encoding: 'utf8', maxBuffer: 2 ** 28, stdio: 'pipe' });
  const seconds = (performance.now() - began) / 1000;
  const [output, usage] = printed.split('\0');
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(usage);
  return { output, seconds, processorSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMB: Math.round(maxRSS / 1024) };
}
