import type { ReactNode } from 'react';
import { addressOf } from '../../../store/screen';
import { LabInvitation } from '../../../ui/lab/LabInvitation';
import { standardPack } from '../files/standardPack';
import { chassisPortrait, enemyPortrait } from './pictures';

export function Invitation(): ReactNode {
  const lineUp = (
    <>
      {chassisPortrait(standardPack, 'bear', 0)}
      {chassisPortrait(standardPack, 'cheetah', 0)}
      {chassisPortrait(standardPack, 'chameleon', 1)}
      {enemyPortrait(standardPack, 'warden')}
    </>
  );
  return (
    <LabInvitation lineUp={lineUp}>
      For one click, use <b>Test in the Lab</b> on the <a href={addressOf('bench')}>bench</a>, or start from a pack or a
      map in the <a href={addressOf('workshop')}>workshop</a>. Careers here show the enemies and missions that a player
      has yet to meet.
    </LabInvitation>
  );
}
