import Papa from 'papaparse';
import { readFileSync } from 'node:fs';
import type { Pack } from '../../../src/engine/ironsprue/pack/pack';
import type { Sheet } from '../../../src/saves/sheets/columns';
import { readSheets } from '../../../src/saves/sheets/readSheets';
import type { Source } from '../../../src/saves/sheets/source';
import { faultPlace } from '../../../src/saves/sheets/table';
import { sheetFile } from '../../../src/saves/sheets/writeSheet';
import { PACK } from '../../support/pack';
import { readSoundPack } from '../../../src/games/ironsprue/files/read';

/** A whole pack whose values never change. */
export const FROZEN_PATH = 'tests/saves/v1/rules.json';
export const FROZEN = readSoundPack(readFileSync(FROZEN_PATH)).value;

type Content = Source['content'];

const outcomeOf = (contents: Content | Content[], pack: Pack) =>
  readSheets(
    pack,
    [contents].flat().map((content, place) => ({ name: `${place + 1}.csv`, content })),
  );

export const faultsIn = (contents: Content | Content[], pack: Pack = PACK): string[] =>
  (outcomeOf(contents, pack).faults ?? []).map((fault) => `${faultPlace(fault)}: ${fault.message}`);

export function applied(contents: Content | Content[], pack: Pack = PACK): Pack {
  const outcome = outcomeOf(contents, pack);
  if (outcome.faults) throw new Error(faultsIn(contents, pack).join('\n'));
  return outcome.pack;
}

export const cellsOf = (pack: Pack, sheet: Sheet): string[][] =>
  Papa.parse<string[]>(sheetFile(pack, sheet), { delimiter: ',', skipEmptyLines: true }).data;

export function edited(change: (pack: Pack) => unknown, base: Pack = PACK): Pack {
  const pack = structuredClone(base);
  change(pack);
  return pack;
}
