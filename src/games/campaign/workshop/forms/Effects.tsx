import type { ReactNode } from 'react';
import type { Effect } from '../../../../engine/campaign/operation/effects';
import { NamedField } from '../../../../ui/workshop/Field';
import { RemarksAt } from '../../../../ui/workshop/RemarksAt';
import { EffectsField } from '../../fields/EffectsField';
import { useChosenPack } from '../packs';
import styles from './forms.module.css';
import type { FormProps } from './Part';
import { useValue } from './useValue';

/** The `effects` of the value at `path`. */
export function Effects({ path, owner }: FormProps): ReactNode {
  const at = [...path, 'effects'];
  const [effects, set] = useValue<Effect[]>(at);
  return (
    <div className={styles.effects} data-at={at.join()}>
      <EffectsField pack={useChosenPack()} label={`${owner}: Effects`} value={effects} onChange={set} />
      <RemarksAt as="p" path={at} />
    </div>
  );
}

/** A consequence or a price. */
export function CostForm({ path, owner }: FormProps): ReactNode {
  return (
    <>
      <NamedField path={[...path, 'text']} name="What the players are told beforehand" owner={owner} />
      <Effects path={path} owner={owner} />
    </>
  );
}
