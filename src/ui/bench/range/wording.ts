import { meanDamage } from '../../../engine/odds/figures';
import { MOUNTS } from '../../../engine/pack/build';
import { LOAD_NAMES } from '../../../engine/model/names';
import type { Spec } from '../../../engine/model/spec';
import { percent } from '../../../report/words';
import { KILL_RUNS, type Kills, MOST_ACTIVATIONS } from '../../../sim/range/kills';
import type { Outcome } from '../../../sim/range/outcome';

export const PENDING = '…';

const roughly = ({ margin }: Outcome): string => (margin === null ? '' : '≈');

/** "<1%" and ">99%" are rough enough as they are. */
export const roughPercent = (chance: number): string => percent(chance, true);

export const chanceText = (outcome: Outcome | undefined, pick: (outcome: Outcome) => number): string =>
  outcome ? (outcome.margin === null ? percent : roughPercent)(pick(outcome)) : PENDING;

export const damageText = (outcome: Outcome | undefined, of: 'dealt' | 'taken'): string =>
  outcome ? `${roughly(outcome)}${meanDamage(outcome[of]?.damage ?? []).toFixed(1)}` : PENDING;

/** The mean activations to a kill, if at least a quarter of the runs end in one. A mean of a lucky few would flatter. */
export const usualKill = ({ activations, died, unfinished }: Kills): Kills['activations'] =>
  died + unfinished <= 0.75 ? activations : null;

export const noKillText = ({ died, unfinished }: Kills): string =>
  died > unfinished ? 'dies first' : `over ${MOST_ACTIVATIONS}`;

/** The runs that the mean leaves out. */
export function leftOutText({ died, unfinished }: Kills): string {
  return [
    ...(died > 0 ? [`It is destroyed first in ${roughPercent(died)} of runs.`] : []),
    ...(unfinished > 0 ? [`${roughPercent(unfinished)} of runs pass ${MOST_ACTIVATIONS} activations.`] : []),
  ].join(' ');
}

const SAMPLING = `≈ is sampled (up to ${KILL_RUNS} runs for a kill), and ± is its margin, 19 times in 20.`;

export const FIRING_POLICY =
  'The attacker repeats the attack while it fits under the Reactor Cap, with a Vent first if that makes room; ' +
  'otherwise it Stabilizes. Spare actions Vent. An attack hotter than the Cap is made from 0 Heat. A spent load ' +
  `gives way to Standard rounds, and a lost part to the Core. The target stands still and only Vents. ${SAMPLING}`;

export const MELEE_POLICY =
  'Melee starts adjacent; a Charge starts at the chosen distance, and Melee follows it. Both sides give bonus dice ' +
  'to their better weapon, strike at the Core and never Grapple. Each parries when its shield dice can pay, or when ' +
  `the strike could destroy it. The target fights back, but begins no exchange. ${SAMPLING}`;

function fittings({ pilot, parts, gear }: Spec): string[] {
  const held = MOUNTS.map((mount) => {
    const { item, load } = gear[mount] ?? {};
    return `${item?.name ?? 'nothing'}${load ? ` with ${LOAD_NAMES[load.kind]}` : ''}`;
  });
  return [pilot.name, ...Object.values(parts).map(({ name }) => name), ...held];
}

/** What one build has in place of another's, while that is short enough to take in. */
export function differenceText(spec: Spec, other: Spec): string {
  const theirs = fittings(other);
  const swaps = fittings(spec).flatMap((name, slot) =>
    name === theirs[slot] ? [] : [`${name} in place of ${theirs[slot]}`],
  );
  if (swaps.length === 0) return 'The same parts and pilot';
  return swaps.length > 2 ? `Differs from ${other.name} in ${swaps.length} slots` : swaps.join('; ');
}
