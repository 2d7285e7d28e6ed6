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
import { valueAt } from '../../../../saves/packs/values';
import { sameContents } from '../../../../saves/sameContents';
import { without } from '../../../../saves/sheets/nesting';
import { packChanges as tableChanges } from '../../../ironsprue/words/packChanges';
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

const OPERATION_PARTS = {
  name: 'name',
  summary: 'summary',
  characters: 'characters',
  mechs: 'mechs',
  maps: 'maps',
  missions: 'missions',
  endings: 'endings',
};

/** Everything in which `after` differs from `before`, their own names and IDs aside. */
export function packChanges(before: Pack, after: Pack): PackChange[] {
  const pair = { names: packNames, before, after };
  const onTable = before.table === after.table ? [] : tableChanges(before.table, after.table);
  return [
    ...numberChanges(pair, 'numbers'),
    ...['triggers', 'backgrounds', 'kit', 'reserves', 'downtime'].flatMap((list) =>
      listChanges<DowntimeAction>(pair, list, (versions, name) => entryChanges(pair, versions, name)),
    ),
    ...rewritten({ was: before, is: after, locate: () => [] }, 'Dealt companies', { names: 'names' }),
    ...listChanges<Operation>(pair, 'operations', (versions, name) => rewritten(versions, name, OPERATION_PARTS)),
    ...onTable.map(({ text, revert }) => ({
      text: `For battles: ${text}`,
      revert: (draft: object) => revert((draft as Pack).table),
    })),
  ];
}
