import type { Pack } from '../../../engine/campaign/pack/pack';
import type { PackDescription } from '../../../store/packs/description';
import { createPackEditor } from '../../../store/packs/packEditor';
import { packFormat } from '../files/packFormat';
import { pictured } from '../words/operation/choices';
import { DRAWINGS } from '../words/drawings';
import { afterOperationSet, operationChoices } from './operations/fields';
import { packStore } from './packs';

const description: PackDescription<Pack> = {
  ...packFormat,
  tabs: {
    Operations: ['operations'],
    Numbers: ['numbers'],
    Catalogue: ['triggers', 'backgrounds', 'kit', 'reserves', 'downtime'],
    Names: ['names'],
    Battles: ['table'],
    Aims: ['aims', 'headline'],
    Spreadsheets: [],
  },
  sheetsTab: 'Spreadsheets',
  firstTab: 'Operations',
  noSweeps: true,
  tables: [
    { title: 'Triggers', noun: 'trigger', list: 'triggers', columns: ['name', 'text'] },
    { title: 'Backgrounds', noun: 'background', list: 'backgrounds', columns: ['name', 'text'] },
    { title: 'Kit', noun: 'piece of kit', list: 'kit', columns: ['name', 'kind', 'text'] },
    {
      title: 'Reserves',
      noun: 'reserve',
      list: 'reserves',
      columns: ['name', 'kind', 'effect', 'text'],
      note: 'The effect is what the rules do with a reserve. A Resource opens an approach, spares a check or gives it Accuracy.',
    },
    {
      title: 'Downtime',
      noun: 'downtime action',
      list: 'downtime',
      columns: ['name', 'text'],
      note: 'More shows an action’s triggers, the reserves that it can win, and its three outcomes.',
    },
  ],
  // A downtime action's outcomes have a form of their own.
  isHidden: (_, path) => ['low', 'middle', 'high'].includes(String(path.at(-1))),
  choices(pack, path) {
    if (path[0] === 'operations') return operationChoices(pack, path);
    return path.at(-1) === 'drawing' ? pictured(DRAWINGS) : undefined;
  },
  afterSet: (draft, path, value) => path[0] === 'operations' && afterOperationSet(draft, path, value),
  placeholder: ({ numbers }, path) =>
    path.at(-1) === 'rounds' && !path.includes('twists') ? String(numbers.mission.battleRounds) : '',
  noneLabel: (path) =>
    path.at(-3) === 'twists' ? 'Unchanged' : path.at(-1) === 'end' ? 'Bottom, as usual' : undefined,
};

export const packEditor = createPackEditor(packStore, description);
