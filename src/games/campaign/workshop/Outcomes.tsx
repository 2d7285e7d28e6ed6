import type { ReactNode } from 'react';
import { BANDS } from '../../../engine/campaign/pack/catalogue';
import type { CatalogueRow } from '../../../store/packs/description';
import { NamedField } from '../../../ui/workshop/Field';
import { RemarksAt } from '../../../ui/workshop/RemarksAt';
import { faultsOf } from '../files/faults';
import { CostForm, Effects } from './forms/Effects';
import { OptionalPart, Part } from './forms/Part';
import { useChosenPack } from './packs';
import styles from './workshop.module.css';

/** N20. The three outcomes of a downtime action. */
export function Outcomes({ table, place }: CatalogueRow): ReactNode {
  const pack = useChosenPack();
  if (table.list !== 'downtime') return null;
  const { target, high } = pack.numbers.check;
  const titles = { low: `${target - 1} or less`, middle: `${target} to ${high - 1}`, high: `${high} or more` };
  const faults = faultsOf(pack).filter(({ at }) => at[0] === 'downtime' && at[1] === place && at.length > 3);
  return (
    <div className={styles.outcomes}>
      {faults.map(({ at }) => (
        <RemarksAt key={at.join()} as="p" path={at} />
      ))}
      {BANDS.map((band) => {
        const [path, owner] = [['downtime', place, band], titles[band]];
        const price = { path: [...path, 'price'], title: 'The price' };
        const cost = <CostForm path={price.path} owner={`${owner}, the price`} />;
        return (
          <Part key={band} title={`On ${owner}`}>
            <NamedField path={[...path, 'text']} name="What happens" owner={owner} />
            <NamedField path={[...path, 'picks']} name="Reserves to pick" owner={owner} />
            <Effects path={path} owner={owner} />
            {band === 'low' ? (
              <Part {...price}>{cost}</Part>
            ) : (
              <OptionalPart {...price} adding="Add a price" fresh={{ text: 'It costs something.', effects: [] }}>
                {cost}
              </OptionalPart>
            )}
          </Part>
        );
      })}
    </div>
  );
}
