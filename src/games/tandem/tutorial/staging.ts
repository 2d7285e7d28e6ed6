import { type Square, squareAt } from '../../../engine/core/square';
import type { Command } from '../../../engine/tandem/model/commands';
import type { UnitId } from '../../../engine/tandem/model/terms';
import type { ReadyCrew } from '../../../engine/tandem/pack/crewPlan';
import { packSchema } from '../../../engine/tandem/pack/pack';
import type { Speed } from '../../../engine/tandem/pack/terms';
import type { Tandem } from '../../../engine/tandem/types';
import type { Match } from '../../../saves/match';
import { type Scripted, stageMatch } from '../../../store/tutorial/lesson';
import { tandem } from '../files/game';
import frozen from './pack.json' with { type: 'json' };

/** Its mechs are its own, so that balancing upsets no script. It has one crew a side, and no templates. */
export const tutorialPack = packSchema.parse(frozen);

/** The learner's unit and the tutor's. */
export const [OURS, THEIRS] = [0, 1];

/** The squares of a row, from one column to another. */
export const along = (row: number, from: number, to: number): Square[] =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => squareAt(from + step * Math.sign(to - from), row));

export const declare = (unit: UnitId, pilot: Speed, operator: Speed): Command => ({
  type: 'declare',
  declarations: [
    { unit, seat: 'operator', speed: operator },
    { unit, seat: 'pilot', speed: pilot },
  ],
});

export const move = (route: Square[], free = false): Command => ({ type: 'move', route, free, thrusters: false });

export const attack = (weapon: string, unit: UnitId): Command => ({
  type: 'attack',
  weapon,
  target: { kind: 'mech', unit },
});

export const END_TURN: Command = { type: 'endTurn' };

const CHEETAH: ReadyCrew = {
  pilot: { name: 'Mara', face: 14 },
  operator: { name: 'Odell', face: 37 },
  chassis: 'cheetah',
  additions: [],
  custom: null,
  orders: [],
};

/** What each side's crew has beyond a stock Cheetah with no Orders. */
type Crews = [Partial<ReadyCrew>, Partial<ReadyCrew>];

/** A duel in which the learner wins ties, with Prowess 13 and Precision 12 all round, played on through `before`. */
export function stageDuel([ours, theirs]: Crews, before: (Command | Scripted<Tandem>)[]): Match<Tandem> {
  const rivals = { pilot: { name: 'Brandt', face: 52 }, operator: { name: 'Osei', face: 23 } };
  const opening: Command = {
    type: 'beginDuel',
    players: [{ name: 'Ember' }, { name: 'Cobalt' }],
    map: 'proving-ground',
    level: theirs.additions?.length ?? 0,
    duels: 1,
    dealt: [[{ ...CHEETAH, ...ours }], [{ ...CHEETAH, ...rivals, ...theirs }]],
  };
  return stageMatch(tandem, tutorialPack, [
    { answer: opening, rolls: { stat: [5, 4, 4, 3, 3, 3, 3, 3, 3, 4, 4, 4], ties: [15, 6] } },
    { answer: { type: 'deploy', squares: [squareAt(1, 3)] } },
    { answer: { type: 'deploy', squares: [squareAt(13, 3)] } },
    ...before.map((each) => ('answer' in each ? each : { answer: each })),
  ]);
}
