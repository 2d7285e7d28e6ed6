import Papa from 'papaparse';
import { readFileSync } from 'node:fs';
import type { Pack } from '../../../src/engine/ironsprue/pack/pack';
import { readSheets } from '../../../src/saves/sheets/readSheets';
import type { SheetSource } from '../../../src/saves/sheets/source';
import { faultPlace } from '../../../src/saves/sheets/table';
import { sheetFile } from '../../../src/saves/sheets/writeSheet';
import { PACK } from '../../support/pack';
import { readSoundPack } from '../../../src/games/ironsprue/files/read';
import { packSheets } from '../../../src/games/ironsprue/files/packSheets';

/** A whole pack whose values never change. */
export const FROZEN_PATH = 'tests/saves/v1/rules.json';
export const FROZEN = readSoundPack(readFileSync(FROZEN_PATH)).value;

type Content = SheetSource['content'];

const outcomeOf = (contents: Content | Content[], pack: Pack) =>
  readSheets(
    packSheets,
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

export const cellsOf = (pack: Pack, sheet: string): string[][] =>
  Papa.parse<string[]>(sheetFile(packSheets, pack, sheet), { delimiter: ',', skipEmptyLines: true }).data;

export function edited(change: (pack: Pack) => unknown, base: Pack = PACK): Pack {
  const pack = structuredClone(base);
  change(pack);
  return pack;
}
