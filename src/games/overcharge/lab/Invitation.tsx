import { Fragment, type ReactNode } from 'react';
import { addressOf } from '../../../store/screen';
import { LabInvitation } from '../../../ui/lab/LabInvitation';
import { standardPack } from '../files/standardPack';
import { squadPortrait } from './pictures';

export function Invitation(): ReactNode {
  const lineUp = standardPack.squads
    .slice(0, 4)
    .map((squad, at) => <Fragment key={squad.id}>{squadPortrait(standardPack, squad, at < 2 ? 0 : 1)}</Fragment>);
  return (
    <LabInvitation lineUp={lineUp}>
      A squad on the <a href={addressOf('bench')}>bench</a> comes here by <b>Test in the Lab</b>, and a changed pack or
      map from the <a href={addressOf('workshop')}>workshop</a>. Sorties show battles that a player has yet to meet.
    </LabInvitation>
  );
}
