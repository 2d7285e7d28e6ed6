import { type PlacedFault, placed } from '../../core/packFaults';
import { placesOf } from '../story/places';
import { leavesMission, type Link, linksOf, walkerOf } from './graph';
import { type Approach, MISSION_ENDS, type Operation } from './operation';
import type { Path } from './termFaults';

export interface Listed {
  kind: 'mission' | 'scene' | 'battle' | 'ending';
  id: string;
  title: string;
  at: Path;
}

export const placesListed = ({ missions, endings }: Operation): Listed[] => [
  ...missions.flatMap((mission, place): Listed[] => [
    { kind: 'mission', ...mission, at: ['missions', place] },
    ...mission.scenes.map((scene, each): Listed => ({
      kind: 'scene',
      ...scene,
      at: ['missions', place, 'scenes', each],
    })),
    ...mission.battles.map((battle, each): Listed => ({
      kind: 'battle',
      ...battle,
      at: ['missions', place, 'battles', each],
    })),
  ]),
  ...endings.map((ending, place): Listed => ({ kind: 'ending', ...ending, at: ['endings', place] })),
];

export const isMissionEnd = (id: string): boolean => MISSION_ENDS.some((end) => end === id);

const named = ({ kind, title }: Pick<Listed, 'kind' | 'title'>): string => `The ${kind} "${title}"`;

function* idFaults(listed: readonly Listed[]): Generator<PlacedFault> {
  const seen = new Set<string>();
  for (const { id, at } of listed) {
    if (isMissionEnd(id)) yield placed([...at, 'id'], `The ID "${id}" is kept for a mission's end.`);
    else if (seen.has(id)) yield placed([...at, 'id'], `The ID "${id}" is used twice.`);
    seen.add(id);
  }
}

function linkFault(operation: Operation, link: Link): string | null {
  const { to, kind, mission } = link;
  const place = placesOf(operation).get(to);
  if (!place && !isMissionEnd(to)) return `It leads to "${to}", and there is no such scene, battle, mission or ending.`;
  if (leavesMission(link))
    return place?.kind === 'mission' || place?.kind === 'ending'
      ? null
      : `A mission's end must lead to a mission or an ending.`;
  const isInside = (place?.kind === 'scene' || place?.kind === 'battle') && place.mission === mission;
  if (isInside) return null;
  if (kind === 'start') return 'A mission must start at one of its own scenes or battles.';
  return !place || place.kind === 'ending'
    ? null
    : `It leads to "${to}", which is not one of this mission's scenes or battles.`;
}

/** Anyone can take it at any time, and the story goes on however it falls. */
const isSureWayOn = ({ if: conditions, spends, check, success, failure }: Approach): boolean =>
  conditions.length === 0 &&
  spends === undefined &&
  success.next !== undefined &&
  (!check || failure?.next !== undefined);

function* deadEnds({ missions }: Operation): Generator<PlacedFault> {
  for (const [place, mission] of missions.entries()) {
    for (const [each, { title, approaches }] of mission.scenes.entries()) {
      if (approaches.some(isSureWayOn)) continue;
      const lack = 'It needs an approach that has no condition, spends no reserve, and leads on even if it fails.';
      yield placed(
        ['missions', place, 'scenes', each],
        `${named({ kind: 'scene', title })} can be a dead end. ${lack}`,
      );
    }
    for (const end of MISSION_ENDS) {
      if (place === missions.length - 1 && mission[end].next === undefined)
        yield placed(
          ['missions', place, end],
          `The last mission is a dead end when it is ${end}. Name an ending for it.`,
        );
    }
  }
}

const backwards = (links: readonly Link[]): Pick<Link, 'from' | 'to'>[] =>
  links.map(({ from, to }) => ({ from: to, to: from }));

function* lostPlaces(
  operation: Operation,
  listed: readonly Listed[],
  written: readonly Link[],
): Generator<PlacedFault> {
  // Any mission is lost when no pilot stands, but it is won only if something says so.
  const winnable = new Set(written.filter(({ to }) => to === 'won').map(({ mission }) => mission));
  const links = written.filter(({ kind, mission }) => kind !== 'won' || winnable.has(mission));
  const reached = walkerOf(links)(operation.missions.slice(0, 1).map(({ id }) => id));
  const endings = operation.endings.map(({ id }) => id);
  const inner = links.filter((link) => !leavesMission(link));
  const getOut = walkerOf(backwards(inner))([...MISSION_ENDS, ...endings]);
  const finish = walkerOf(backwards(links))(endings);
  const isStuck = ({ from, mission }: Link): boolean => !(from === mission.id ? finish : getOut).has(from);
  const stuck = links.filter(isStuck);
  const walk = walkerOf(stuck);
  const isInLoop = (id: string): boolean => walk(stuck.filter(({ from }) => from === id).map(({ to }) => to)).has(id);
  for (const place of listed) {
    const { id, at } = place;
    if (!reached.has(id)) yield placed(at, `${named(place)} cannot be reached.`);
    else if (isInLoop(id)) yield placed(at, `${named(place)} is in a loop with no way out.`);
  }
}

/** N26. What could strand the players, or is written and can never be played. */
export function routeFaults(operation: Operation): PlacedFault[] {
  const [listed, links] = [placesListed(operation), linksOf(operation)];
  const astray = links.flatMap((link) => {
    const fault = linkFault(operation, link);
    return fault ? [placed(link.at, fault)] : [];
  });
  return [...idFaults(listed), ...astray, ...deadEnds(operation), ...lostPlaces(operation, listed, links)];
}
