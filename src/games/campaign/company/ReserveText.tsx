import type { ReactNode } from 'react';
import { indexOf, type Pack } from '../../../engine/campaign/pack/pack';
import { ReserveIcon } from '../art/Icons';
import styles from './company.module.css';

/** A reserve and what it does. With a null `id`, it is in the GM's own words. */
export function ReserveText({ pack, id, name }: { pack: Pack; id: string | null; name?: string }): ReactNode {
  const reserve = id === null ? undefined : indexOf(pack).reserves.get(id);
  return (
    <span className={styles.reserve}>
      <ReserveIcon reserve={reserve?.id} size={30} />
      <b>{name ?? reserve?.name}</b>
      <span>{reserve?.text ?? 'Spend it once, where the GM agrees that it helps.'}</span>
    </span>
  );
}
