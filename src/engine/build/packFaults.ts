import { mapFaults } from '../board/mapFaults';
import { TEAM_SIZE } from '../pack/build';
import type { Pack } from '../pack/pack';
import { rosterFaults, teamFault, TRIOS } from './legality';

const LISTS = ['runners', 'chassis', 'heads', 'arms', 'legs', 'backs', 'equipment', 'loads', 'pilots', 'maps'] as const;
const RUNNER_LISTS = ['chassis', 'heads', 'arms', 'legs', 'backs', 'equipment'] as const;

/** A fault, and the keys that lead from the pack to the value at fault. */
export interface PlacedFault {
  at: (string | number)[];
  message: string;
}

const fault = (at: PlacedFault['at'], message: string): PlacedFault => ({ at, message });

/** An entry's name, or the ID itself if the list lacks it. */
const called = (list: readonly { id: string; name: string }[], wanted: string): string =>
  list.find(({ id }) => id === wanted)?.name ?? wanted;

function* repeatedIds(pack: Pack): Generator<PlacedFault> {
  for (const list of LISTS) {
    const seen = new Set<string>();
    for (const [place, { id }] of pack[list].entries()) {
      if (seen.has(id)) yield fault([list, place], `The ID "${id}" is used twice in ${list}.`);
      seen.add(id);
    }
  }
}

function* brokenLinks(pack: Pack): Generator<PlacedFault> {
  const ranged = pack.equipment.filter((item) => item.kind === 'ranged');
  for (const list of RUNNER_LISTS) {
    for (const [place, { name, runner }] of pack[list].entries()) {
      if (!pack.runners.some(({ id }) => id === runner))
        yield fault([list, place, 'runner'], `${name} names an unknown runner, "${runner}".`);
    }
  }
  for (const [place, { name, weapon }] of pack.backs.entries()) {
    if (weapon && !ranged.some(({ id, hands }) => id === weapon && hands === 0)) {
      const message = `C6: ${name} carries "${called(pack.equipment, weapon)}", which is not a ranged weapon of 0 Hands.`;
      yield fault(['backs', place, 'weapon'], message);
    }
  }
  for (const [place, load] of pack.loads.entries()) {
    if (!ranged.some(({ id, tags }) => id === load.weapon && tags.includes('ballistic'))) {
      const message = `C3: the load "${load.id}" is for "${called(pack.equipment, load.weapon)}", which is not a Ballistic weapon.`;
      yield fault(['loads', place, 'weapon'], message);
    }
  }
  for (const [place, item] of pack.equipment.entries()) {
    if (item.kind !== 'ranged') continue;
    const { name, tags, overdrive } = item;
    const at = ['equipment', place, 'tags'];
    const energy = tags.includes('energy');
    if (energy && tags.includes('ballistic')) yield fault(at, `C3: ${name} is both Ballistic and Energy.`);
    if (overdrive && !energy) yield fault(at, `F12: ${name} has an Overdrive but is not an Energy weapon.`);
    if (!overdrive && energy) yield fault(at, `F12: ${name} is an Energy weapon with no Overdrive.`);
  }
  for (const [place, { id, name, bond }] of pack.pilots.entries()) {
    if (bond && (bond === id || pack.pilots.find((other) => other.id === bond)?.bond !== id)) {
      const message = `D4: ${name}'s Bond names "${called(pack.pilots, bond)}", who is not another pilot with a Bond in return.`;
      yield fault(['pilots', place, 'bond'], message);
    }
  }
}

/** B5. No heavy build is lighter than the lightest of each part with empty hands. */
function* heavyTrio(pack: Pack): Generator<PlacedFault> {
  const least = (parts: readonly { weight: number }[]): number => Math.min(...parts.map((part) => part.weight));
  const heavies = pack.chassis.filter((chassis) => chassis.class === 'heavy');
  const lightest = least(heavies) + least(pack.heads) + 2 * least(pack.arms) + least(pack.legs) + least(pack.backs);
  const { teamCap } = pack.numbers.game;
  if (TEAM_SIZE * lightest <= teamCap)
    yield fault(
      ['numbers', 'game', 'teamCap'],
      `B5: three heavy mechs of Weight ${lightest} fit the Team Cap of ${teamCap}.`,
    );
}

function* illegalKits(pack: Pack): Generator<PlacedFault> {
  const faults = rosterFaults(pack, pack.kits);
  for (const { rule, message, places } of faults)
    yield fault(['kits', ...(places.length === 1 ? places : [])], `${rule}: ${message}`);
  if (faults.length > 0) return;
  for (const team of TRIOS) {
    const over = teamFault(pack, pack.kits, team);
    if (over) yield fault(['kits'], `B6: ${team.map((place) => pack.kits[place]?.name).join(', ')}. ${over.message}`);
  }
}

/** What is wrong with a pack of the right shape, and where. */
export function placedFaults(pack: Pack): PlacedFault[] {
  const ofMaps = pack.maps.flatMap((map, place) =>
    mapFaults(map, pack.numbers.game.deploymentRows).map((each) => fault(['maps', place], `Map ${map.name}: ${each}`)),
  );
  return [...repeatedIds(pack), ...brokenLinks(pack), ...heavyTrio(pack), ...illegalKits(pack), ...ofMaps];
}

/** The same, as sentences. */
export const packFaults = (pack: Pack): string[] => placedFaults(pack).map(({ message }) => message);
