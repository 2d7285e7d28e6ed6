import type { ReactNode } from 'react';
import { assemble, isComplete } from '../../../engine/ironsprue/build/assemble';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { Portrait } from '../art/Portrait';
import type { Roster } from '../files/roster';

export const rosterPortraits = (pack: Pack, { mechs }: Roster): ReactNode[] =>
  mechs.map((build) => isComplete(pack, build) && <Portrait spec={assemble(pack, build)} side={0} />);
