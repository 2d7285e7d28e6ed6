import clsx from 'clsx';
import type { ReactNode } from 'react';
import { unitOf } from '../../../../engine/tandem/model/state';
import type { UnitId } from '../../../../engine/tandem/model/terms';
import { isStanding, type Unit } from '../../../../engine/tandem/model/unit';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { Remark } from '../../../../ui/kit/Remark';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { InspectionTools } from '../../../../ui/table/InspectionTools';
import { ItemIcon } from '../../art/ItemIcon';
import { secretText, systemText, templateText, traitText } from '../../words/items';
import { SECRET_NAMES, TRAIT_NAMES } from '../../words/labels';
import { itemName, orderName } from '../../words/names';
import type { TableView } from '../tableView';
import styles from './inspection.module.css';
import { UnitSheet } from './UnitSheet';

/** Each kind once, with how many there are of it. */
const tally = (ids: readonly string[], nameOf: (id: string) => string): [string, string][] =>
  [...new Set(ids)].map((id) => {
    const count = ids.filter((each) => each === id).length;
    return [id, count > 1 ? `${nameOf(id)} ×${count}` : nameOf(id)];
  });

function abilitiesOf(pack: Pack, { spec: { trait, templates, secret } }: Unit): [string, string][] {
  const abilities = pack.templates
    .filter(({ effect }) => templates.includes(effect))
    .map(({ name, effect }): [string, string] => [name, templateText(pack, effect)]);
  if (trait !== 'none') abilities.unshift([TRAIT_NAMES[trait], traitText(pack, trait)]);
  if (secret)
    abilities.unshift([secret.effect === 'unknown' ? 'Secret' : SECRET_NAMES[secret.effect], secretText(secret)]);
  return abilities;
}

function StatBlock({ pack, unit }: { pack: Pack; unit: Unit }): ReactNode {
  const orders = tally(unit.orders, (id) => orderName(pack, id)).map(([, name]) => name);
  return (
    <ul className={clsx(styles.facts, 'plain-list')}>
      {tally(unit.spec.systems, (id) => itemName(pack, id)).map(([id, name]) => (
        <li key={id} className="row">
          <ItemIcon pack={pack} id={id} side={unit.side} className={styles.icon} />
          <p>
            <b>{name}.</b> {systemText(pack, id)}
          </p>
        </li>
      ))}
      <li>
        <b>Orders left.</b> {orders.join(', ') || 'None'}.
      </li>
      {abilitiesOf(pack, unit).map(([name, text]) => (
        <li key={name}>
          <b>{name}.</b> {text}
        </li>
      ))}
    </ul>
  );
}

export function Inspection({ view: { scene, planner }, id }: { view: TableView; id: UnitId }): ReactNode {
  // A replay may have gone back to before the unit arrived.
  if (!scene.state.units[id]) return null;
  const unit = unitOf(scene.state, id);
  return (
    <>
      <UnitSheet scene={scene} unit={unit} />
      {unit.veil.block ? (
        <Remark tone="plain">
          An Operator’s Scan would show its stats and weapons. <RuleLink rule="T18" />
        </Remark>
      ) : (
        <StatBlock pack={scene.pack} unit={unit} />
      )}
      <InspectionTools planner={planner} standing={isStanding(unit)} />
    </>
  );
}
