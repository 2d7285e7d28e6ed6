import type { Operation } from '../../engine/campaign/operation/operation';
import type { Pack } from '../../engine/campaign/pack/pack';
import type { PlacedFault } from '../../engine/core/packFaults';
import { FaultyOperation, filed, remarkText } from '../../games/campaign/files/faultyOperation';
import { refuseDesign } from '../../games/campaign/files/read';
import { readOperation, refuseFaulty } from '../../games/campaign/files/readOperation';
import { pilotFaults, readRosterFile, type Roster } from '../../games/campaign/files/roster';
import { operationAdvice } from '../../games/campaign/words/operation/advice';
import { hintedFaults } from '../../games/campaign/words/operation/faults';
import { sizeOf, sizeText } from '../../games/campaign/words/operation/size';
import type { UserFile } from '../../saves/readFile';
import { counted } from '../../saves/words';
import type { FileSummary } from '../cliGame';
import { refuseDraft } from '../refuseDraft';

/** A pack is sound only if all its operations are. */
export function packSummary(pack: Pack, file: UserFile): FileSummary {
  const { id, name, operations } = pack;
  const inEach = (remarksOn: (operation: Operation) => PlacedFault[]): PlacedFault[] =>
    operations.flatMap((operation, place) =>
      remarksOn(operation).map(({ at, message }) => ({ at: ['operations', place, ...at], message })),
    );
  const faults = inEach((operation) => hintedFaults(pack, operation));
  if (faults.length > 0) throw new FaultyOperation(file, faults, 'This rules pack’s operations have');
  return {
    facts: { id, name, operations: operations.map((operation) => operation.id) },
    words: `${name}, for the campaign, with ${counted(operations.length, 'operation')}`,
    advice: filed(file, inEach(operationAdvice)).map(remarkText),
  };
}

function companySummary({ name, pilots }: Roster, pack: Pack): FileSummary {
  refuseDraft(pilotFaults(pack, pilots).filter((fault) => fault !== null));
  return {
    facts: { name, pilots: pilots.map((pilot) => pilot.name) },
    words: `${name}, for the campaign, with ${counted(pilots.length, 'pilot')}`,
  };
}

export function readDesign(file: UserFile): { ignored: string[]; summary(pack: Pack): FileSummary } {
  if (file.kind === 'roster') {
    const { value, ignored } = readRosterFile(file);
    return { ignored, summary: (pack) => companySummary(value, pack) };
  }
  if (file.kind !== 'operation') refuseDesign(file);
  const { value: operation, ignored } = readOperation(file);
  return {
    ignored,
    summary(pack) {
      refuseFaulty(pack, operation, file);
      return {
        facts: { id: operation.id, name: operation.name, ...sizeOf(operation) },
        words: `${operation.name}, with ${sizeText(operation)}`,
        advice: filed(file, operationAdvice(operation)).map(remarkText),
      };
    },
  };
}
