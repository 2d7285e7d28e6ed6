import quickReference from '../../../../rules/tandem/quick-reference.md?raw';
import rulebook from '../../../../rules/tandem/rulebook.md?raw';
import statGuide from '../../../../rules/tandem/stat-guide.md?raw';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { signed } from '../../../saves/words';
import type { Books } from '../../../ui/rulebook/books';
import { TABLES } from './tables';

const switches = (options: Pack['options']): Record<string, string> =>
  Object.fromEntries(Object.entries(options).map(([option, on]) => [option, on ? 'on' : 'off']));

export const booksOf = (pack: Pack): Books => ({
  packName: pack.name,
  templates: { quick: quickReference, rulebook, stats: statGuide },
  ruleId: String.raw`T\d{1,2}`,
  sampleId: 'T13',
  values: { ...pack.numbers, options: switches(pack.options), name: pack.name },
  formats: { signed },
  table: (name) => TABLES[name]?.(pack),
});
