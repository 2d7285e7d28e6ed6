import type { Operation } from '../../../../engine/campaign/operation/operation';
import { counted, listed } from '../../../../saves/words';

export const sizeOf = ({ missions, endings }: Operation): Record<string, number> => ({
  missions: missions.length,
  scenes: missions.flatMap(({ scenes }) => scenes).length,
  battles: missions.flatMap(({ battles }) => battles).length,
  endings: endings.length,
});

export const sizeText = (operation: Operation): string =>
  listed(Object.entries(sizeOf(operation)).map(([things, count]) => counted(count, things.slice(0, -1))));
