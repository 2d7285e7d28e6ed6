import { placed, type PlacedFault } from '../../core/packFaults';
import { sum } from '../../core/sum';
import { TEAM_SIZE } from '../pack/build';
import type { Pack } from '../pack/pack';
import { mapBar, playableMaps, whyUnplayable, withHazards } from '../pack/playableMaps';
import { weightOfBack } from './assemble';
import { rosterFaults, teamFault, teamWeight, TRIOS } from './legality';

const RUNNER_LISTS = ['chassis', 'heads', 'arms', 'legs', 'backs', 'equipment'] as const;

/** An entry's name, or the ID itself if the list lacks it. */
const called = (list: readonly { id: string; name: string }[], wanted: string): string =>
  list.find(({ id }) => id === wanted)?.name ?? wanted;

/** Entries that name one another, and do not agree. */
export function* looseLinks(pack: Pack): Generator<PlacedFault> {
  const ranged = pack.equipment.filter((item) => item.kind === 'ranged');
  for (const list of RUNNER_LISTS) {
    for (const [place, { name, runner }] of pack[list].entries()) {
      if (!pack.runners.some(({ id }) => id === runner))
        yield placed([list, place, 'runner'], `${name} names an unknown runner, "${runner}".`);
    }
  }
  for (const [place, { name, weapon }] of pack.backs.entries()) {
    if (weapon && !ranged.some(({ id, hands }) => id === weapon && hands === 0)) {
      const message = `C6: ${name} carries "${called(pack.equipment, weapon)}", which is not a ranged weapon of 0 Hands.`;
      yield placed(['backs', place, 'weapon'], message);
    }
  }
  for (const [place, load] of pack.loads.entries()) {
    if (!ranged.some(({ id, tags }) => id === load.weapon && tags.includes('ballistic'))) {
      const message = `C3: the load "${load.id}" is for "${called(pack.equipment, load.weapon)}", which is not a Ballistic weapon.`;
      yield placed(['loads', place, 'weapon'], message);
    }
  }
  for (const [place, item] of pack.equipment.entries()) {
    if (item.kind !== 'ranged') continue;
    const { name, tags, overdrive } = item;
    const at = ['equipment', place, 'tags'];
    const energy = tags.includes('energy');
    if (energy && tags.includes('ballistic')) yield placed(at, `C3: ${name} is both Ballistic and Energy.`);
    if (overdrive && !energy) yield placed(at, `F12: ${name} has an Overdrive but is not an Energy weapon.`);
    if (!overdrive && energy) yield placed(at, `F12: ${name} is an Energy weapon with no Overdrive.`);
  }
  for (const [place, { id, name, bond }] of pack.pilots.entries()) {
    if (bond && (bond === id || pack.pilots.find((other) => other.id === bond)?.bond !== id)) {
      const message = `D4: ${name}'s Bond names "${called(pack.pilots, bond)}", who is not another pilot with a Bond in return.`;
      yield placed(['pilots', place, 'bond'], message);
    }
  }
}

interface Weighed {
  name: string;
  weight: number;
}

const lightest = (parts: readonly Weighed[]): Weighed | undefined => parts.toSorted((a, b) => a.weight - b.weight)[0];

/** B5. No heavy build is lighter than the lightest of each part with empty hands. */
function* heavyTrio(pack: Pack): Generator<PlacedFault> {
  const heavies = pack.chassis.filter((chassis) => chassis.class === 'heavy');
  const backs = pack.backs.map((back) => ({ name: back.name, weight: weightOfBack(pack, back) }));
  const parts = [heavies, pack.heads, pack.arms, pack.arms, pack.legs, backs].map(lightest);
  if (!parts.every((part) => part !== undefined)) return;
  const weight = sum(parts.map((part) => part.weight));
  const { teamCap } = pack.numbers.game;
  if (TEAM_SIZE * weight > teamCap) return;
  const [chassis, head, arm, , legs, back] = parts.map((part) => `${part.name} (${part.weight})`);
  const made = `Chassis ${chassis ?? ''}, Head ${head ?? ''}, two of Arm ${arm ?? ''}, Legs ${legs ?? ''} and Back ${back ?? ''}`;
  yield placed(
    ['numbers', 'game', 'teamCap'],
    `B5: three heavy mechs fit the Team Cap of ${teamCap}. The lightest weighs ${weight}, with ${made}.`,
  );
}

/** B6. Kits that are no legal roster are a fault, and need no advice besides. */
function* heavyKits(pack: Pack): Generator<PlacedFault> {
  if (rosterFaults(pack, pack.kits).length > 0) return;
  for (const team of TRIOS) {
    const over = teamFault(pack, pack.kits, team);
    if (!over) continue;
    const kits = team.map((place) => `${pack.kits[place]?.name ?? ''} (${teamWeight(pack, pack.kits, [place])})`);
    yield placed(['kits'], `B6: the kits ${kits.join(', ')} cannot be fielded together. ${over.message}`);
  }
}

/** B6. A ready-made roster that is not legal is passed over, and stops no game. */
function* barredRosters(pack: Pack): Generator<PlacedFault> {
  for (const [place, { name, mechs }] of pack.rosters.entries()) {
    const [fault] = rosterFaults(pack, mechs);
    if (fault) yield placed(['rosters', place], `B6: the ready-made roster ${name} is not offered. ${fault.message}`);
  }
}

function* barredMaps(pack: Pack): Generator<PlacedFault> {
  const good = playableMaps(pack).length;
  if (good === 0) return;
  for (const [place, map] of pack.maps.entries()) {
    const [bar, hazard] = [mapBar(pack, map), whyUnplayable(withHazards(pack), map)];
    if (bar) yield placed(['maps', place], bar);
    else if (hazard) yield placed(['maps', place], `The map ${map.name} is not offered with every option. ${hazard}`);
  }
  if (good < 3 && good < pack.maps.length)
    yield placed(['maps'], `J1: a best of three needs 3 maps, and only ${good} can be played.`);
}

/** Where a pack misses a design aim, or has a piece that is of no use. None of it stops a game. */
export const packAdvice = (pack: Pack): PlacedFault[] => [
  ...looseLinks(pack),
  ...heavyTrio(pack),
  ...heavyKits(pack),
  ...barredRosters(pack),
  ...barredMaps(pack),
];
