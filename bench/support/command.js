import { execFileSync } from 'node:child_process';
import { builtCommand } from './built.js';

/** Makes the command tell its own use of the computer. */
const METER = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => process.stdout.write('\\0' + JSON.stringify(process.resourceUsage())))`;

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
