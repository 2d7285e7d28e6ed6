import { type Hex, hexAt } from '../../../engine/core/hex';
import type { Command } from '../../../engine/overcharge/model/commands';
import type { UnitId } from '../../../engine/overcharge/model/terms';
import { packSchema } from '../../../engine/overcharge/pack/pack';
import type { Build } from '../../../engine/overcharge/pack/squad';
import type { Overcharge } from '../../../engine/overcharge/types';
import type { Match } from '../../../saves/match';
import { stageMatch, type StepOf } from '../../../store/tutorial/lesson';
import { overcharge } from '../files/game';
import frozen from './pack.json' with { type: 'json' };

/** Its mechs and maps are its own, so that balancing upsets no script. A duel has one pilot a side. */
export const tutorialPack = packSchema.parse(frozen);

/** The learner's mech and the tutor's. */
export const [OURS, THEIRS] = [0, 2];

export const END_TURN: Command = { type: 'endTurn' };

export const fight = (weapon: string, unit: UnitId): Command => ({
  type: 'fight',
  weapon,
  aim: { kind: 'unit', unit },
  thrown: false,
  knockback: true,
});

/** Hexes as columns and rows, such as "4,2 4,1". */
const routeOf = (text: string): Hex[] =>
  text.split(' ').map((pair) => hexAt(...(pair.split(',').map(Number) as [number, number])));

export const walk = (text: string): Command => ({ type: 'walk', route: routeOf(text) });

/** A walk for the learner, with a ring on its end. Any route there that is as short will do. */
export function walkToRing(text: string): Pick<StepOf<Overcharge>, 'answer' | 'allows' | 'marks'> {
  const route = routeOf(text);
  return {
    answer: walk(text),
    allows: (given) =>
      given.type === 'walk' && given.route.length === route.length && given.route.at(-1) === route.at(-1),
    marks: route.slice(-1),
  };
}

/** A mech, what its pilot has beyond no points and a Sidearm, and where it is deployed. */
type Entrant = Pick<Build, 'name' | 'weapons'> & Partial<Build> & { at: Hex };

function buildOf(entrant: Entrant, pilot: Build['pilot']): Build {
  const bare = { hull: 0, processing: 0, engineering: 0, systems: [], directive: null, pilotWeapons: ['sidearm'] };
  return { ...bare, pilot, frame: entrant.name.toLowerCase(), ...entrant };
}

/** A duel that the learner opens, played on through `before`. */
export function stageDuel(map: string, ours: Entrant, theirs: Entrant, before: Command[] = []): Match<Overcharge> {
  const opening: Command = {
    type: 'beginDuel',
    players: [{ name: 'Ember' }, { name: 'Cobalt' }],
    map,
    duels: 1,
    squads: [[buildOf(ours, { name: 'Mara', face: 14 })], [buildOf(theirs, { name: 'Brandt', face: 52 })]],
  };
  const script: Command[] = [
    { type: 'chooseEnd', end: 1 },
    { type: 'deploy', hexes: [ours.at] },
    { type: 'deploy', hexes: [theirs.at] },
    ...before,
  ];
  return stageMatch(overcharge, tutorialPack, [
    { answer: opening, rolls: { opener: [1] } },
    ...script.map((answer) => ({ answer })),
  ]);
}
