import { LOAD_NAMES, PART_NAMES } from '../../../../engine/ironsprue/model/names';
import type { Spec } from '../../../../engine/ironsprue/model/spec';
import { meanDamage } from '../../../../engine/ironsprue/odds/figures';
import { LOCATIONS, type Mount } from '../../../../engine/ironsprue/pack/build';
import { percent } from '../../../../saves/words';
import { KILL_RUNS, type Kills, MOST_ACTIVATIONS } from './trials/kills';
import type { AttackOutcome } from './trials/outcome';

export const PENDING = '…';

/** "<1%" and ">99%" are rough enough as they are. */
export const roughPercent = (chance: number): string => percent(chance, true);

export const chanceText = (outcome: AttackOutcome | undefined, pick: (outcome: AttackOutcome) => number): string =>
  outcome ? (outcome.margin === null ? percent : roughPercent)(pick(outcome)) : PENDING;

export const damageText = (outcome: AttackOutcome | undefined, of: 'dealt' | 'taken'): string =>
  outcome ? `${outcome.margin === null ? '' : '≈'}${meanDamage(outcome[of]?.damage ?? []).toFixed(1)}` : PENDING;

/** The mean activations to a kill, if at least a quarter of the runs end in one. A mean of a lucky few would flatter. */
export const usualKill = ({ activations, died, unfinished }: Kills): Kills['activations'] =>
  died + unfinished <= 0.75 ? activations : null;

const killShare = ({ died, unfinished }: Kills): number => 1 - died - unfinished;
const isSure = (kills: Kills): boolean => killShare(kills) >= 0.95;

/** The share of runs that a mean to a kill counts, unless that is nearly all of them. */
export const shareText = (kills: Kills): string | null =>
  isSure(kills) ? null : `in ${roughPercent(killShare(kills))} of runs`;

/** An action's best attack: the fastest that nearly always kills, or else the likeliest to kill, with its share. */
export function headline(attacks: readonly Kills[]): { figure: string; share: string | null } {
  const means = attacks.flatMap((kills) => {
    const mean = usualKill(kills)?.mean;
    return mean === undefined ? [] : [{ kills, mean, rank: isSure(kills) ? 1 : killShare(kills) }];
  });
  const [best] = means.sort((a, b) => b.rank - a.rank || a.mean - b.mean);
  if (!best) return { figure: attacks.length > 0 ? 'fails' : '–', share: null };
  return { figure: `≈${best.mean.toFixed(1)}`, share: shareText(best.kills) };
}

/** Means over different shares of the runs say nothing of which attack is the faster. */
export const areComparable = (one: Kills, other: Kills): boolean => Math.abs(killShare(one) - killShare(other)) <= 0.05;

export const noKillText = ({ died, unfinished }: Kills): string =>
  died > unfinished ? 'attacker dies' : `over ${MOST_ACTIVATIONS}`;

/** The runs that the mean leaves out. */
export function leftOutText({ died, unfinished }: Kills): string {
  return [
    ...(died > 0 ? [`The attacker is destroyed first in ${roughPercent(died)} of runs.`] : []),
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

export const NO_DIFFERENCE =
  'These attacks are the same under both packs. Try another action or position, or Under fire. ' +
  'A change to teamwork, movement or Weight shows only in games: use the Lab.';

/** What is in each slot. A Back's weapon comes with the Back, so the two are one slot. */
function fittings({ pilot, parts, gear }: Spec): { slot: string; name: string }[] {
  const loaded = (name: string, mount: Mount): string => {
    const load = gear[mount]?.load;
    return load ? `${name} with ${LOAD_NAMES[load.kind]}` : name;
  };
  return [
    { slot: 'Pilot', name: pilot.name },
    ...LOCATIONS.map((part) => ({
      slot: part === 'core' ? 'Chassis' : PART_NAMES[part],
      name: part === 'back' ? loaded(parts.back.name, part) : parts[part].name,
    })),
    { slot: 'Right hand', name: loaded(gear.rightHand?.item.name ?? 'nothing', 'rightHand') },
    { slot: 'Left hand', name: loaded(gear.leftHand?.item.name ?? 'nothing', 'leftHand') },
  ];
}

/** What one build has in place of another's, slot by slot. */
export function swapsOf(spec: Spec, other: Spec): string[] {
  const theirs = fittings(other);
  return fittings(spec).flatMap(({ slot, name }, place) =>
    name === theirs[place]?.name ? [] : [`${slot}: ${name} in place of ${theirs[place]?.name}`],
  );
}

const MOST_NAMED = 3;

export function differenceText(swaps: readonly string[]): string {
  if (swaps.length === 0) return 'The same parts and pilot';
  if (swaps.length <= MOST_NAMED) return swaps.join(' · ');
  return `${swaps.slice(0, MOST_NAMED - 1).join(' · ')} · and ${swaps.length - MOST_NAMED + 1} more`;
}
