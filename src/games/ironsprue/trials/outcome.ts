import { type Hex, OFF_BOARD } from '../../../engine/core/hex';
import type { Command } from '../../../engine/ironsprue/model/commands';
import type { EventOf, GameEvent } from '../../../engine/ironsprue/model/events';
import { present } from '../../../engine/core/inconsistency';
import type { Action, Cause, GameResult } from '../../../engine/ironsprue/model/terms';
import type { Side } from '../../../engine/core/sides';
import { type Mount, MOUNTS } from '../../../engine/ironsprue/pack/build';
import { type Contender, contenderAt } from '../../../sim/batch';
import { blankCourse, type Course, noteDeath, noteRound } from '../../../sim/course';
import type { BaseOutcome } from '../../../sim/trials';
import type { WeaponUse } from '../../../sim/weapons';
import { mountReader } from './wielding';

/** The lists of a pack that a mech's parts come from. */
export const PART_KINDS = ['chassis', 'heads', 'arms', 'legs', 'backs', 'equipment', 'loads'] as const;
export type PartKind = (typeof PART_KINDS)[number];
export const partId = (kind: PartKind, id: string): string => `${kind}/${id}`;

/** What a mech did with a weapon, or with both of a pair. A use is a volley or a strike. */
interface WeaponOutcome extends WeaponUse {
  mounts: Mount[];
}

export interface MechOutcome {
  contender: Contender;
  rosterPlace: number;
  pilot: string;
  chassis: string;
  class: string;
  /** By `partId`. */
  parts: string[];
  weapons: WeaponOutcome[];
  /** Durability that it took from enemies. */
  damage: number;
  kills: number;
  destroyed: boolean;
  /** Where it ended the game, or died. */
  hex: Hex;
}

export interface GameOutcome extends BaseOutcome {
  map: string;
  ending: GameResult['reason'];
  score: [number, number];
  rounds: number;
  decisions: number;
  firstPlacer: Contender | null;
  /** Who lost a mech first. */
  firstLoss: Contender | null;
  /** Cores aside. */
  partsLost: number;
  criticals: number;
  stressRolls: number;
  volleys: number;
  aimedAtCore: number;
  actions: Partial<Record<Action, number>>;
  mechs: MechOutcome[];
  /** Where each activation ended. */
  stood: Hex[];
  course: Course;
}

export const blankOutcome = (blank: BaseOutcome, map: string): GameOutcome => ({
  ...blank,
  map,
  ending: 'draw',
  score: [0, 0],
  rounds: 0,
  decisions: 0,
  firstPlacer: null,
  firstLoss: null,
  partsLost: 0,
  criticals: 0,
  stressRolls: 0,
  volleys: 0,
  aimedAtCore: 0,
  actions: {},
  mechs: [],
  stood: [],
  course: blankCourse(),
});

function fielded(game: number, { side, rosterPlace, spec }: EventOf<'teamsRevealed'>['mechs'][number]): MechOutcome {
  const { core, head, rightArm, leftArm, legs, back } = spec.parts;
  const gear = Object.values(spec.gear);
  const parts = [
    partId('chassis', core.id),
    partId('heads', head.id),
    partId('arms', rightArm.id),
    partId('arms', leftArm.id),
    partId('legs', legs.id),
    partId('backs', back.id),
    ...gear.flatMap(({ item, load }) => [partId('equipment', item.id), ...(load ? [partId('loads', load.id)] : [])]),
  ];
  const weaponIds = new Set(gear.flatMap(({ item }) => (item.kind === 'shield' ? [] : [item.id])));
  const mountsOf = (id: string): Mount[] => MOUNTS.filter((mount) => spec.gear[mount]?.item.id === id);
  const weapons = [...weaponIds].map((id) => ({ id, mounts: mountsOf(id), uses: 0, damage: 0, kills: 0 }));
  const [contender, pilot] = [contenderAt(game, side), spec.pilot.id];
  return {
    contender,
    rosterPlace,
    pilot,
    chassis: core.id,
    class: core.class,
    parts,
    weapons,
    damage: 0,
    kills: 0,
    destroyed: false,
    hex: OFF_BOARD,
  };
}

/** Gives a function that fills in `outcome` from a game's commands and their events, in order. */
export function scorer(outcome: GameOutcome): (command: Command, events: GameEvent[]) => void {
  const mech = (id: number): MechOutcome => present(outcome.mechs[id], 'such mech');
  const swapped = (side: Side): Contender => contenderAt(outcome.game, side);
  const byContender = (score: [number, number]): [number, number] => [score[swapped(0)], score[swapped(1)]];
  const { course } = outcome;
  const mountOf = mountReader();
  /** Of the latest volley or strike. */
  let wielded: Mount | undefined;
  const credit = (cause: Pick<Cause, 'by' | 'weapon'>, figure: 'uses' | 'damage' | 'kills', amount = 1): void => {
    if (cause.by === null) return;
    const by = mech(cause.by);
    const weapon = by.weapons.find(({ mounts }) => wielded && mounts.includes(wielded));
    if (weapon && cause.weapon !== undefined) weapon[figure] += amount;
    if (figure !== 'uses') by[figure] += amount;
  };
  let aimingAtCore = false;
  const count = (event: GameEvent, command: Command): void => {
    const mount = mountOf(event, command);
    if (event.type === 'volleyBegan' || event.type === 'strikeDeclared') wielded = mount;
    switch (event.type) {
      case 'decided':
        outcome.decisions++;
        break;
      case 'teamsRevealed':
        outcome.mechs = event.mechs.map((each) => fielded(outcome.game, each));
        break;
      case 'mechPlaced':
        outcome.firstPlacer ??= mech(event.mech).contender;
        mech(event.mech).hex = event.hex;
        course.entered.push(event.hex);
        break;
      case 'stepped':
      case 'displaced':
        mech(event.mech).hex = event.to;
        course.entered.push(event.to);
        break;
      case 'roundBegan':
        outcome.rounds = event.round;
        noteRound(course, event.round);
        break;
      case 'zonesScored':
        course.score = byContender(event.score);
        break;
      case 'activationEnded':
        if (!mech(event.mech).destroyed) outcome.stood.push(mech(event.mech).hex);
        break;
      case 'actionTaken':
        outcome.actions[event.action] = (outcome.actions[event.action] ?? 0) + 1;
        break;
      case 'attackDeclared':
        aimingAtCore = event.volleys[0]?.part === 'core';
        break;
      case 'volleyBegan':
        outcome.volleys++;
        credit({ by: event.mech, weapon: event.weapon }, 'uses');
        if (event.kind === 'aimedShot' && aimingAtCore) outcome.aimedAtCore++;
        break;
      case 'strikeDeclared':
        if (event.part !== null) credit({ by: event.mech, weapon: event.weapon }, 'uses');
        break;
      case 'partDamaged':
        credit(event.cause, 'damage', event.amount);
        break;
      case 'partDestroyed':
        if (event.part !== 'core') outcome.partsLost++;
        break;
      case 'criticalSuffered':
        outcome.criticals++;
        break;
      case 'stressRolled':
        outcome.stressRolls++;
        break;
      case 'mechDestroyed':
        mech(event.mech).destroyed = true;
        outcome.firstLoss ??= mech(event.mech).contender;
        credit(event.cause, 'kills');
        noteDeath(course, event.cause.kind);
        course.score = byContender(event.score);
        break;
      case 'gameEnded': {
        const { reason, score } = event.result;
        outcome.ending = reason;
        outcome.score = byContender(score);
      }
    }
  };
  return (command, events) => events.forEach((event) => count(event, command));
}
