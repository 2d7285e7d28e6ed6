import { packOf } from '../../../sim/batch';
import {
  type ChangeOf,
  changesIn,
  changesText,
  type Compared,
  type ComparisonOf,
  figuresFor,
  namedFigures,
} from '../../../sim/changes';
import { type Subject, subjectsOf } from '../../../sim/standings';
import type { Tally } from '../../../sim/tally';
import { firstFew } from '../../../saves/words';
import { packFormat } from '../files/packFormat';
import { SPEED_NAMES } from '../words/labels';
import { type Batch, contenderNames, isUneven } from './batch';
import { isInDuels } from './edits';
import {
  ACTION_NAMES,
  additionSubjects,
  battleSubjects,
  DAMAGE_NAMES,
  ENDING_NAMES,
  FIRST_LOSS,
  FIRST_SIDE,
  mapSubjects,
  PER_GAME_NAMES,
} from './names';

const MOST_EDITS = 8;

const MEANS = ['weaponDamage', 'orderDamage', 'mechDamage', 'enemyDamage', 'perGame'] as const;
type WinRateTable = 'wins' | 'chassis' | 'orders' | 'additions' | 'missions' | 'battles';

export type Change = ChangeOf<(typeof MEANS)[number] | WinRateTable | 'speeds' | 'actions' | 'damage' | 'endings'>;
export type Comparison = ComparisonOf<Change>;

export const isMean = ({ table }: Pick<Change, 'table'>): boolean => MEANS.some((mean) => mean === table);

/** A figure of the other mode is never counted, and so drops out. */
function figuresOf(batch: Batch): Compared<Change['table']>[] {
  const { pack, mode } = batch;
  const wins = (table: WinRateTable, subjects: Subject[], field: string = table): Compared<WinRateTable>[] =>
    figuresFor(table, [field, 'won'], subjects);
  const first = mode === 'career' || isUneven(batch) ? [{ id: '0', name: contenderNames(batch)[0] }] : [];
  return [
    ...wins('wins', first, 'contenders'),
    ...wins('wins', [FIRST_SIDE, FIRST_LOSS], 'sides'),
    ...wins('missions', subjectsOf(pack.missions)),
    ...wins('battles', battleSubjects(pack)),
    ...wins('chassis', subjectsOf(pack.chassis)),
    ...wins('orders', subjectsOf(pack.orders)),
    ...wins('additions', additionSubjects(pack)),
    ...figuresFor('weaponDamage', ['weapons', 'damage'], subjectsOf(pack.weapons)),
    ...figuresFor(
      'orderDamage',
      ['orders', 'damage'],
      subjectsOf(pack.orders.filter(({ effect }) => effect === 'strike')),
    ),
    ...figuresFor('mechDamage', ['chassis', 'damage'], subjectsOf(pack.chassis)),
    ...figuresFor(
      'enemyDamage',
      ['enemies', 'damage'],
      subjectsOf(pack.enemies.filter(({ rank }) => rank !== 'structure')),
    ),
    ...namedFigures('perGame', PER_GAME_NAMES[mode]),
    ...namedFigures('speeds', SPEED_NAMES),
    ...namedFigures('actions', ACTION_NAMES),
    ...namedFigures('damage', DAMAGE_NAMES),
    ...namedFigures('endings', ENDING_NAMES[mode]),
  ];
}

/** The batch must have a second pack. */
export function comparisonOf(batch: Batch, tally: Tally): Comparison {
  const after = packOf(batch, 1);
  const edits = packFormat.changes(batch.pack, after);
  const played = mapSubjects(batch, after).map(({ id }) => id);
  const untried = edits.filter((edit) =>
    edit.item?.list === 'maps'
      ? !played.includes(edit.item.id)
      : batch.mode === 'duel' && !isInDuels(after, batch.level, edit),
  );
  // What never happened under either pack would only pad the tables.
  const changes = changesIn(tally, figuresOf(batch), isMean).filter(({ before, after }) => before || after);
  return {
    edits: firstFew(
      edits.map(({ text }) => text),
      MOST_EDITS,
    ),
    untried: untried.map(({ text }) => text),
    verdict: changesText(batch, changes),
    changes,
  };
}
