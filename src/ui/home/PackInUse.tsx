import type { ReactNode } from 'react';
import { isPlayable, usePackChoice } from '../../store/packs/choosing';
import type { PackStore } from '../../store/packs/packStore';
import { addressOf } from '../../store/screen';
import { HomeNote } from './HomePage';

/** Says so when the chosen rules are not the standard ones. */
export function PackInUse({ store }: { store: PackStore }): ReactNode {
  const pack = usePackChoice(store);
  if (pack === store.standard) return null;
  const name = <b>{pack?.name}</b>;
  return (
    <HomeNote>
      {isPlayable(store, pack) ? (
        <>Playing by {name}, not the standard rules.</>
      ) : pack === null ? (
        'The rules pack last chosen is missing.'
      ) : (
        <>The chosen pack, {name}, is a draft and cannot be played yet.</>
      )}{' '}
      <a href={addressOf('workshop')}>Change the pack</a>
    </HomeNote>
  );
}
