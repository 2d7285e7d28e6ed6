import quick from '../../../../rules/campaign/quick-reference.md?raw';
import rulebook from '../../../../rules/campaign/rulebook.md?raw';
import stats from '../../../../rules/campaign/stat-guide.md?raw';
import type { Pack } from '../../../engine/campaign/pack/pack';
import { signed } from '../../../saves/words';
import type { Books } from '../../../ui/rulebook/books';
import { TABLES } from './tables';

export const booksOf = (pack: Pack): Books => ({
  packName: pack.name,
  templates: { quick, rulebook, stats },
  ruleId: String.raw`N\d{1,2}`,
  sampleId: 'N6',
  values: { ...pack.numbers, name: pack.name },
  formats: { bonus: signed, less: (value) => String(value - 1) },
  table: (name) => TABLES[name]?.(pack),
});
