import type { Side } from '../../../../engine/core/sides';
import { type BattleSetup, MOST_MECHS } from '../../../../engine/ironsprue/battle/setup';
import type { GameMap } from '../../../../engine/ironsprue/board/mapSchema';
import type { Build } from '../../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { playableMaps } from '../../../../engine/ironsprue/pack/playableMaps';
import { type Force, sideOf } from './reserves';
import type { ForceChoice } from './scenarioForm';
import type { Scenario } from './scenarios';

/** A roster that mechs can be taken from. */
export interface Offer {
  key: string;
  name: string;
  mechs: Build[];
}

/** A mech of one of those. */
export interface Recruit {
  key: string;
  group: string;
  name: string;
  build: Build;
}

export const recruitsOf = ({ key, name, mechs }: Offer): Recruit[] =>
  mechs.map((build, place) => ({ key: `${place} ${key}`, group: name, name: build.name, build }));

/** Who stands in each of a side's places: whoever was chosen and is still on offer, or else the `usual` one of the roster. */
export function lineUp(
  usual: readonly number[],
  roster: Offer,
  all: readonly Recruit[],
  { slots }: ForceChoice,
): (Recruit | undefined)[] {
  const own = usual.map((place) => recruitsOf(roster)[place]);
  return Array.from({ length: MOST_MECHS }, (_, place) =>
    slots[place] === null ? undefined : (all.find(({ key }) => key === slots[place]) ?? own[place]),
  );
}

export function forceOf(
  pack: Pack,
  roster: Offer,
  places: readonly (Recruit | undefined)[],
  choice: ForceChoice,
): Force {
  const builds = places.flatMap((recruit) => recruit?.build ?? []);
  const spares = [...roster.mechs, ...pack.kits];
  return {
    builds,
    reserves: choice.reserved ? choice.reserves : [],
    carrier: places[choice.carrier] ? places.slice(0, choice.carrier).filter(Boolean).length : 0,
    spare: spares.find((spare) => builds.every(({ name }) => name !== spare.name)) ?? spares[0],
  };
}

/** The map chosen, or else the scenario's own, or else the first that can be played and has the zone that it needs. */
export function mapFor(pack: Pack, scenario: Scenario, chosen: string | null): GameMap | undefined {
  const playable = playableMaps(pack);
  const fit = playable.filter((map) => map.zones.length > 0 || scenario.goalOn(map).kind !== 'hold');
  return (
    pack.maps.find(({ id }) => id === chosen) ??
    fit.find(({ id }) => id === scenario.map) ??
    fit[0] ??
    playable[0] ??
    pack.maps[0]
  );
}

interface Terms {
  map: GameMap;
  rounds: number;
  nameOf: (side: Side) => string;
  forces: [Force, Force];
}

export function setupOf(pack: Pack, scenario: Scenario, { map, rounds, nameOf, forces }: Terms): BattleSetup {
  const { name: title, deployment } = scenario;
  const first = { ...sideOf(pack, nameOf(0), forces[0]), ...(deployment && { deployment }) };
  return {
    title,
    sides: [first, sideOf(pack, nameOf(1), forces[1])],
    end: 'bottom',
    rounds,
    goal: scenario.goalOn(map),
  };
}
