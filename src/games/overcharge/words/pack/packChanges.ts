import type { GameMap } from '../../../../engine/overcharge/board/mapSchema';
import { type Force, forceName } from '../../../../engine/overcharge/pack/battleFaults';
import type { BattlePlan } from '../../../../engine/overcharge/pack/battles';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { LEAST_PILOTS, type Squad } from '../../../../engine/overcharge/pack/squad';
import {
  cellsChanged,
  fieldChanges,
  itemChanges,
  listChanges,
  mapChanges,
  mapSize,
  numberChanges,
  type PackChange,
  type PackPair,
  placings,
  restoring,
  STORIES,
  storyChanges,
  type Versions,
} from '../../../../saves/packs/changes';
import { sameContents } from '../../../../saves/sameContents';
import { without } from '../../../../saves/sheets/nesting';
import { counted, hexes } from '../../../../saves/words';
import { packNames } from './packNames';

type Pair = PackPair & Record<'before' | 'after', Pack>;

/** Such as "captive, round 3". Empty for an enemy who is there from the start. */
export const forceNotes = ({ role, round, pilots = 0 }: Force): string =>
  [role !== 'enemy' && role, round > 1 && `round ${round}`, pilots > LEAST_PILOTS && `${pilots} pilots`]
    .filter(Boolean)
    .join(', ');

const forceText = (pack: Pack, force: Force): string =>
  [forceName(pack, force), forceNotes(force) && `(${forceNotes(force)})`].filter(Boolean).join(' ');

const GOAL_FIELDS: Record<string, string> = { kind: 'Goal', count: 'Goal count' };

function battleChanges(pair: Pair, versions: Versions<BattlePlan>, name: string): PackChange[] {
  const { was, is } = versions;
  const plain = (battle: BattlePlan): object => without(battle, 'briefing', 'won', 'lost', 'forces');
  const forces = { text: `${name}: ${placings(pair, was.forces, is.forces, forceText)}` };
  return [
    ...fieldChanges(
      pair,
      { ...versions, was: plain(was), is: plain(is) },
      (path) => `${name}: ${GOAL_FIELDS[String(path.at(-1))] ?? packNames.field(path)}`,
    ),
    ...storyChanges(versions, name, STORIES),
    ...(sameContents(was.forces, is.forces) ? [] : [{ ...forces, revert: restoring(versions, ['forces']) }]),
  ];
}

/** A build's fields are legal only together, so they go back together. */
function squadChanges(pair: Pair, versions: Versions<Squad>, name: string): PackChange[] {
  const { was, is } = versions;
  const resized = {
    text: `${name}: ${counted(was.builds.length, 'pilot')} → ${is.builds.length}`,
    revert: restoring(versions, ['builds']),
  };
  const inBuilds = is.builds.flatMap((build, place) =>
    fieldChanges(
      pair,
      { ...versions, was: was.builds[place], is: build },
      (path) => `${name}, ${build.name}: ${path[0] === 'pilot' ? `Pilot’s ${path[1]}` : packNames.field(path)}`,
    ).map(({ text }) => ({ text, revert: restoring(versions, ['builds', place]) })),
  );
  return [
    ...fieldChanges(pair, { ...versions, was: { name: was.name }, is: { name: is.name } }, () => `${name}: Name`),
    ...storyChanges(versions, name, { plan: 'plan' }),
    ...(was.builds.length === is.builds.length ? inBuilds : [resized]),
  ];
}

/** A map's size goes back with all that is on it, and its hazards with the hexes that have their letters. */
function paintChanges(versions: Versions<GameMap>): PackChange[] {
  const { was, is } = versions;
  const use = was.use !== is.use && `now for ${is.use}s`;
  const together = (phrase: string, keys: string[]): PackChange => ({
    text: `Map ${is.name}: ${phrase}`,
    revert(draft) {
      for (const key of keys) restoring(versions, [key])(draft);
    },
  });
  if (mapSize(was) !== mapSize(is)) {
    const resized = together(`Size ${mapSize(was)} → ${mapSize(is)}`, ['terrain', 'height', 'hazards', 'things']);
    return [...mapChanges(versions, { use }), resized];
  }
  const [painted, raised] = [cellsChanged(was.terrain, is.terrain), cellsChanged(was.height, is.height)];
  const ground = [
    painted > 0 && `terrain changed in ${hexes(painted)}`,
    !sameContents(was.hazards, is.hazards) && 'hazards changed',
  ].filter(Boolean);
  return [
    ...(ground.length > 0 ? [together(ground.join(', and '), ['terrain', 'hazards'])] : []),
    ...mapChanges(versions, {
      use,
      height: raised > 0 && `height changed in ${hexes(raised)}`,
      things: !sameContents(was.things, is.things) && 'doors, terminals, works or cargo changed',
    }),
  ];
}

/** Everything in which `after` differs from `before`, their own names and IDs aside. Items go by ID, builds by place. */
export function packChanges(before: Pack, after: Pack): PackChange[] {
  const pair = { names: packNames, before, after };
  return [
    ...numberChanges(pair, 'numbers'),
    ...['frames', 'weapons', 'systems', 'directives', 'enemies'].flatMap((list) =>
      itemChanges(pair, list, ['effect', 'result', 'area', 'kind']),
    ),
    ...listChanges<Squad>(pair, 'squads', (versions, name) => squadChanges(pair, versions, name)),
    ...listChanges<BattlePlan>(pair, 'battles', (versions, name) => battleChanges(pair, versions, name)),
    ...listChanges<GameMap>(pair, 'maps', paintChanges),
  ];
}
