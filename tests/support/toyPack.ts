import { z } from 'zod';
import { fieldChanges, listChanges, numberChanges } from '../../src/saves/packs/changes';
import type { PackFormat } from '../../src/saves/packs/format';
import type { PackNames } from '../../src/saves/packs/names';
import { spaced } from '../../src/saves/packs/values';
import { flag, ID, link, number, text, word } from '../../src/saves/sheets/columns';

// A pack that is shaped like no real game's, to show that shared code needs only its description.

const named = { id: z.string(), name: z.string().min(1) };
const gait = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('steady') }),
  z.object({ kind: z.literal('lateBurst'), from: z.int().min(1) }),
]);
const schema = z.object({
  format: z.literal('ironsprue/rules'),
  version: z.literal(1),
  system: z.literal('race'),
  ...named,
  track: z.object({ laps: z.int().min(1).max(9) }),
  stables: z.array(z.object(named)),
  raceHorses: z.array(z.object({ ...named, stable: z.string(), pace: z.int().min(1).max(6), gait })).max(3),
  jockeys: z.array(z.object({ ...named, mount: z.string(), novice: z.boolean() })),
});
export type ToyPack = z.infer<typeof schema>;

const names: PackNames<ToyPack> = {
  nouns: { stables: 'stable', raceHorses: 'horse', jockeys: 'jockey' },
  freeText: ['name'],
  field: (path) => spaced(String(path.at(-1))),
  number: (path) => ({ name: spaced(String(path.at(-1))) }),
  keyword: (keyword) => spaced(String(keyword)),
  item: (_, { id, name = id }) => name,
  link: ([key]) => ({ stable: 'stables', mount: 'raceHorses' })[key],
};

export const toyFormat: PackFormat<ToyPack> = {
  schema,
  standard: {
    format: 'ironsprue/rules',
    version: 1,
    system: 'race',
    id: 'standard',
    name: 'Derby',
    track: { laps: 2 },
    stables: [{ id: 'north', name: 'North Yard' }],
    raceHorses: [
      { id: 'ash', name: 'Ash', stable: 'north', pace: 3, gait: { kind: 'steady' } },
      { id: 'elm', name: 'Elm', stable: 'north', pace: 2, gait: { kind: 'lateBurst', from: 4 } },
    ],
    jockeys: [{ id: 'jo', name: 'Jo', mount: 'ash', novice: false }],
  },
  sheets: {
    schema,
    sampleHeader: 'Pace',
    columns: {
      raceHorses: [
        ID,
        text('name'),
        link('stable', 'stables'),
        number('pace'),
        word('gait.kind', { steady: 'Steady', lateBurst: 'Late-burst' }, 'Gait'),
        number('gait.from', 'Burst from'),
      ],
      jockeys: [ID, text('name'), link('mount', 'raceHorses'), flag('novice')],
    },
  },
  names,
  faults: ({ jockeys, raceHorses }) =>
    jockeys.flatMap(({ name, mount }, place) =>
      raceHorses.some(({ id }) => id === mount) ? [] : { at: ['jockeys', place], message: `${name} has no horse.` },
    ),
  advice: () => [],
  changes(before, after) {
    const pair = { names, before, after };
    return [
      ...numberChanges(pair, 'track'),
      ...Object.keys(names.nouns).flatMap((list) =>
        listChanges(pair, list, (versions, name) =>
          fieldChanges(pair, versions, (path) => `${name}: ${names.field(path)}`),
        ),
      ),
    ];
  },
};
