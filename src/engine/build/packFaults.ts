import { mapFaults } from '../board/mapFaults';
import { TEAM_SIZE } from '../pack/build';
import type { Pack } from '../pack/pack';
import { rosterFaults, teamFault, TRIOS } from './legality';

const LISTS = ['runners', 'chassis', 'heads', 'arms', 'legs', 'backs', 'equipment', 'loads', 'pilots', 'maps'] as const;
const RUNNER_LISTS = ['chassis', 'heads', 'arms', 'legs', 'backs', 'equipment'] as const;

function* repeatedIds(pack: Pack): Generator<string> {
  for (const list of LISTS) {
    const seen = new Set<string>();
    for (const { id } of pack[list]) {
      if (seen.has(id)) yield `The ID "${id}" is used twice in ${list}.`;
      seen.add(id);
    }
  }
}

function* brokenLinks(pack: Pack): Generator<string> {
  const ranged = pack.equipment.filter((item) => item.kind === 'ranged');
  for (const item of RUNNER_LISTS.flatMap((list): { name: string; runner: string }[] => pack[list])) {
    if (!pack.runners.some(({ id }) => id === item.runner))
      yield `${item.name} names an unknown runner, "${item.runner}".`;
  }
  for (const { name, weapon } of pack.backs) {
    if (weapon && !ranged.some(({ id, hands }) => id === weapon && hands === 0)) {
      yield `C6: ${name} carries "${weapon}", which is not a ranged weapon of 0 Hands.`;
    }
  }
  for (const load of pack.loads) {
    if (!ranged.some(({ id, tags }) => id === load.weapon && tags.includes('ballistic'))) {
      yield `C3: the load "${load.id}" is for "${load.weapon}", which is not a Ballistic weapon.`;
    }
  }
  for (const { name, tags, overdrive } of ranged) {
    if (tags.includes('energy') && tags.includes('ballistic')) yield `C3: ${name} is both Ballistic and Energy.`;
    if (overdrive && !tags.includes('energy')) yield `F12: ${name} has an Overdrive but is not an Energy weapon.`;
    if (!overdrive && tags.includes('energy')) yield `F12: ${name} is an Energy weapon with no Overdrive.`;
  }
  for (const { id, name, bond } of pack.pilots) {
    if (bond && (bond === id || pack.pilots.find((other) => other.id === bond)?.bond !== id)) {
      yield `D4: ${name}'s Bond names "${bond}", who is not another pilot with a Bond in return.`;
    }
  }
}

/** B5. No heavy build is lighter than the lightest of each part with empty hands. */
function* heavyTrio(pack: Pack): Generator<string> {
  const least = (parts: readonly { weight: number }[]): number => Math.min(...parts.map((part) => part.weight));
  const heavies = pack.chassis.filter((chassis) => chassis.class === 'heavy');
  const lightest = least(heavies) + least(pack.heads) + 2 * least(pack.arms) + least(pack.legs) + least(pack.backs);
  const { teamCap } = pack.numbers.game;
  if (TEAM_SIZE * lightest <= teamCap)
    yield `B5: three heavy mechs of Weight ${lightest} fit the Team Cap of ${teamCap}.`;
}

function* illegalKits(pack: Pack): Generator<string> {
  const faults = rosterFaults(pack, pack.kits);
  for (const { rule, message } of faults) yield `${rule}: ${message}`;
  if (faults.length > 0) return;
  for (const team of TRIOS) {
    const fault = teamFault(pack, pack.kits, team);
    if (fault) yield `B6: ${team.map((place) => pack.kits[place]?.name).join(', ')}. ${fault.message}`;
  }
}

/** What is wrong with a pack of the right shape, in sentences. */
export function packFaults(pack: Pack): string[] {
  const mapSentences = pack.maps.flatMap((map) =>
    mapFaults(map, pack.numbers.game.deploymentRows).map((fault) => `Map ${map.name}: ${fault}`),
  );
  return [...repeatedIds(pack), ...brokenLinks(pack), ...heavyTrio(pack), ...illegalKits(pack), ...mapSentences];
}
