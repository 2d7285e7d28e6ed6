import { memo } from '../../core/memo';
import type { Mission, Next, Operation } from './operation';
import type { Path } from './termFaults';

/** A way from one place of an operation to another. */
export interface Link {
  /** A mission, a scene or a battle. */
  from: string;
  /** As it is written: an ID, `won` or `lost`. */
  to: string;
  /** `won` and `lost` leave a mission's end, and `start` its briefing. */
  kind: 'start' | 'success' | 'failure' | 'victory' | 'defeat' | 'won' | 'lost';
  mission: Mission;
  /** The label of the approach that it belongs to. */
  label?: string;
  /** Where it is written, from the operation down. */
  at: Path;
}

function branchesOf(next: Next | undefined, link: Omit<Link, 'to'>): Link[] {
  if (typeof next !== 'object') return next === undefined ? [] : [{ ...link, to: next }];
  return next.map(({ to }, place) => ({ ...link, to, at: [...link.at, place, 'to'] }));
}

function linksIn(mission: Mission, at: Path, following: string | undefined): Link[] {
  const own = { from: mission.id, mission };
  return [
    ...branchesOf(mission.start, { ...own, kind: 'start', at: [...at, 'start'] }),
    ...mission.scenes.flatMap(({ id: from, approaches }, scene) =>
      approaches.flatMap((approach, place) =>
        (approach.check ? (['success', 'failure'] as const) : (['success'] as const)).flatMap((kind) => {
          const path = [...at, 'scenes', scene, 'approaches', place, kind, 'next'];
          return branchesOf(approach[kind]?.next, { from, kind, mission, label: approach.label, at: path });
        }),
      ),
    ),
    ...mission.battles.flatMap((battle, place) =>
      (['victory', 'defeat'] as const).flatMap((kind) =>
        branchesOf(battle[kind].next, { from: battle.id, kind, mission, at: [...at, 'battles', place, kind, 'next'] }),
      ),
    ),
    ...(['won', 'lost'] as const).flatMap((kind) =>
      branchesOf(mission[kind].next ?? following, { ...own, kind, at: [...at, kind, 'next'] }),
    ),
  ];
}

/** Every way that an operation can go, whatever its conditions. */
export const linksOf = ({ missions }: Operation): Link[] =>
  missions.flatMap((mission, place) => linksIn(mission, ['missions', place], missions[place + 1]?.id));

export const leavesMission = ({ kind }: Link): boolean => kind === 'won' || kind === 'lost';

/** Gives the function that finds all that can be got to from `starts`, they included. */
export function walkerOf(links: readonly Pick<Link, 'from' | 'to'>[]): (starts: readonly string[]) => Set<string> {
  const onward = new Map<string, Set<string>>();
  for (const { from, to } of links) memo(onward, from, () => new Set<string>()).add(to);
  return (starts) => {
    const reached = new Set(starts);
    for (const id of reached) for (const to of onward.get(id) ?? []) reached.add(to);
    return reached;
  };
}
