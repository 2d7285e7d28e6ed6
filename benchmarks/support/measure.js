import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const WARM_UP_MS = 10_000;
/** Many short turns, since a shared computer’s speed can halve from one second to the next. */
const ROUNDS = 21;
const ROUND_MS = 1000;

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))];

export const figure = (value) => Number(value.toPrecision(3)).toLocaleString('en-GB');

export const spread = (times) =>
  `median ${figure(quantile(times, 0.5))} ms, 95th percentile ${figure(quantile(times, 0.95))} ms, worst ${figure(quantile(times, 1))} ms`;

export function printRatio(ratios, aim) {
  const [low, ratio, high] = [0, 0.5, 1].map((share) => quantile(ratios, share));
  const verdict = ratio >= aim ? 'met' : 'missed';
  console.log(
    `Ratio ${figure(ratio)} (rounds from ${figure(low)} to ${figure(high)}). The aim of ${aim} is ${verdict}.`,
  );
}

const elapsed = () => performance.now();

/** In milliseconds. Other work on the computer hardly changes it. */
export function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function rateOf(work, ms, clock) {
  const began = clock();
  let done = 0;
  while (clock() - began < ms) done += work();
  return (1000 * done) / (clock() - began);
}

/**
 * Two `[unit, work]`, where each call of `work` gives how many units it did. They take turns, so that a busy spell of
 * the computer falls on both.
 */
export function sideBySide(ours, theirs, aim, clock = elapsed) {
  const both = [ours, theirs];
  for (const [, work] of both) rateOf(work, WARM_UP_MS, clock);
  const rounds = Array.from({ length: ROUNDS }, () => both.map(([, work]) => rateOf(work, ROUND_MS, clock)));
  both.forEach(([unit], side) => {
    const rates = rounds.map((round) => round[side]);
    console.log(`${figure(quantile(rates, 0.5))} ${unit} a second`);
  });
  const ratios = rounds.map(([our, their]) => our / their);
  printRatio(ratios, aim);
}

export async function inScratch(use) {
  const folder = mkdtempSync(join(tmpdir(), 'ironsprue-bench-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
