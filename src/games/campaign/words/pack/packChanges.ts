import type { Operation } from '../../../../engine/campaign/operation/operation';
import type { DowntimeAction } from '../../../../engine/campaign/pack/catalogue';
import type { Pack } from '../../../../engine/campaign/pack/pack';
import {
  fieldChanges,
  listChanges,
  numberChanges,
  type PackChange,
  type PackPair,
  restoring,
  type Versions,
} from '../../../../saves/packs/changes';
import type { PackNames } from '../../../../saves/packs/names';
import { type BasePack, valueAt } from '../../../../saves/packs/values';
import { sameContents } from '../../../../saves/sameContents';
import { without } from '../../../../saves/sheets/nesting';
import { packChanges as tableChanges } from '../../../ironsprue/words/packChanges';
import { nameOf } from '../operation/place';
import { packNames } from './packNames';

/** One change for each of these parts that differs, since they are too long to quote. */
const rewritten = (versions: Versions, name: string, parts: Record<string, string>): PackChange[] =>
  Object.entries(parts).flatMap(([key, part]) =>
    sameContents(valueAt(versions.was, [key]), valueAt(versions.is, [key]))
      ? []
      : { text: `${name}: ${part} changed`, revert: restoring(versions, [key]) },
  );

const LONG_PARTS = { text: 'description', low: 'low outcome', middle: 'middle outcome', high: 'high outcome' };

function entryChanges(pair: PackPair, versions: Versions<DowntimeAction>, name: string): PackChange[] {
  const [was, is] = [versions.was, versions.is].map((entry) => without(entry, 'text', 'low', 'middle', 'high'));
  return [
    ...fieldChanges(pair, { ...versions, was, is }, (path) => `${name}: ${packNames.field(path)}`),
    ...rewritten(versions, name, LONG_PARTS),
  ];
}

const NOUNS = {
  characters: 'character',
  mechs: 'mech',
  maps: 'map',
  missions: 'mission',
  scenes: 'scene',
  battles: 'battle',
  endings: 'ending',
};

const STORY_NAMES: PackNames = { ...packNames, nouns: NOUNS, item: (_, item) => nameOf(item) ?? item.id };

/** The changes to the lists of an operation or a mission, item by item. */
function storyChanges(versions: Versions<BasePack>, owner: string, lists: (keyof typeof NOUNS)[]): PackChange[] {
  const pair = { names: STORY_NAMES, before: versions.was, after: versions.is };
  const changesTo = (list: keyof typeof NOUNS) => (item: Versions<BasePack>, name: string) => {
    if (list === 'missions')
      return [...rewritten(item, `Mission ${name}`, MISSION_PARTS), ...storyChanges(item, name, ['scenes', 'battles'])];
    return sameContents(item.was, item.is)
      ? []
      : [{ text: `Changed ${NOUNS[list]}: ${name}`, revert: restoring(item) }];
  };
  return lists.flatMap((list) => {
    const changes = listChanges(pair, list, changesTo(list)).map(({ text, revert }) => ({
      text: `${owner}: ${text}`,
      revert: (draft: BasePack) => revert(valueAt(draft, versions.locate(draft)) as BasePack),
    }));
    return changes.length > 0 ? changes : rewritten(versions, owner, { [list]: `order of ${list}` });
  });
}

const MISSION_PARTS = {
  title: 'title',
  drawing: 'drawing',
  text: 'briefing',
  goal: 'goal',
  stakes: 'stakes',
  effects: 'effects',
  start: 'start',
  won: 'end when won',
  lost: 'end when lost',
  longDowntime: 'downtime',
};

const operationChanges = (versions: Versions<Operation>, name: string): PackChange[] => [
  ...rewritten(versions, name, { name: 'name', summary: 'summary' }),
  ...storyChanges(versions, name, ['missions', 'endings', 'characters', 'mechs', 'maps']),
];

/** Another pack for battles is one change. Between two states of one pack, each difference is. */
function battleChanges({ table: was }: Pack, { table: is }: Pack): PackChange[] {
  if (was === is) return [];
  if (was.id !== is.id)
    return [
      { text: `Pack for battles: ${was.name} → ${is.name}`, revert: restoring({ was, is, locate: () => ['table'] }) },
    ];
  return tableChanges(was, is).map(({ text, revert }) => ({
    text: `For battles: ${text}`,
    revert: (draft) => revert((draft as Pack).table),
  }));
}

/** Everything in which `after` differs from `before`, their own names and IDs aside. */
export function packChanges(before: Pack, after: Pack): PackChange[] {
  const pair = { names: packNames, before, after };
  return [
    ...numberChanges(pair, 'numbers'),
    ...['triggers', 'backgrounds', 'kit', 'reserves', 'downtime'].flatMap((list) =>
      listChanges<DowntimeAction>(pair, list, (versions, name) => entryChanges(pair, versions, name)),
    ),
    ...rewritten({ was: before, is: after, locate: () => [] }, 'Dealt companies', { names: 'names' }),
    ...listChanges<Operation>(pair, 'operations', operationChanges),
    ...battleChanges(before, after),
  ];
}
