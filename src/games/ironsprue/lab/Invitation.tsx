import type { ReactNode } from 'react';
import { assemble } from '../../../engine/ironsprue/build/assemble';
import { standardPack } from '../files/standardPack';
import { isSound, useChosenPack } from '../workshop/packs';
import { Portrait } from '../art/Portrait';
import { LabInvitation } from '../../../ui/lab/LabInvitation';

export function Invitation(): ReactNode {
  const chosen = useChosenPack();
  const pack = isSound(chosen) ? chosen : standardPack;
  const lineUp = pack.kits.map((kit, place) => (
    <Portrait key={place} spec={assemble(pack, kit)} side={place < 2 ? 0 : 1} />
  ));
  return (
    <LabInvitation lineUp={lineUp}>
      For one click, use <b>Test the edit</b> on the <a href="#/bench">bench</a>, or start from a pack or a map in the{' '}
      <a href="#/workshop">workshop</a>.
    </LabInvitation>
  );
}
