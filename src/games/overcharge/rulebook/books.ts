import quick from '../../../../rules/overcharge/quick-reference.md?raw';
import rulebook from '../../../../rules/overcharge/rulebook.md?raw';
import stats from '../../../../rules/overcharge/stat-guide.md?raw';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import type { Books } from '../../../ui/rulebook/books';
import { TABLES } from './tables';

export const booksOf = (pack: Pack): Books => ({
  packName: pack.name,
  templates: { quick, rulebook, stats },
  ruleId: String.raw`O\d{1,2}`,
  sampleId: 'O14',
  values: { ...pack.numbers, name: pack.name },
  formats: {},
  table: (name) => TABLES[name]?.(pack),
});
