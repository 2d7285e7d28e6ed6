import quickReference from '../../../../rules/ironsprue/quick-reference.md?raw';
import rulebook from '../../../../rules/ironsprue/rulebook.md?raw';
import statGuide from '../../../../rules/ironsprue/stat-guide.md?raw';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { signed } from '../../../saves/words';
import type { Books } from '../../../ui/rulebook/books';
import { bonusDice, penaltyDice } from '../words/conditionDice';
import { TABLES } from './tables';

export const booksOf = (pack: Pack): Books => ({
  packName: pack.name,
  templates: { quick: quickReference, rulebook, stats: statGuide },
  ruleId: String.raw`[A-JL]\d{1,2}|K`,
  sampleId: 'F4',
  values: { ...pack.numbers, options: pack.options, name: pack.name },
  formats: { bonus: bonusDice, penalty: penaltyDice, signed },
  table: (name) => TABLES[name]?.(pack),
});
