import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Unit } from '../../../../engine/tandem/model/unit';
import { SEATS } from '../../../../engine/tandem/pack/terms';
import type { Scene } from '../../../../engine/tandem/scene';
import { statOf } from '../../../../engine/tandem/unit/systems';
import { Sheet } from '../../../../ui/table/Sheet';
import { ConditionBadge } from '../../art/ConditionIcon';
import { MechPortrait } from '../../art/MechFigure';
import { conditionsOf } from '../../words/conditions';
import { SEAT_NAMES, STAT_NAMES, TRAIT_NAMES } from '../../words/labels';
import { characterName, unitName } from '../../words/names';
import { Heat, Metal } from '../Gauges';
import { Likeness } from '../Likeness';
import styles from './unit-sheet.module.css';

const STATUSES = { waiting: 'To be deployed', destroyed: 'Destroyed', left: 'Has left', standing: '' };

function Crew({ scene, unit }: { scene: Scene; unit: Unit }): ReactNode {
  const crewed = scene.state.crews[unit.id] !== undefined;
  return (
    <ul className={clsx(styles.crew, 'plain-list')}>
      {SEATS.filter((seat) => unit.spec.seats.includes(seat)).map((seat) => (
        <li key={seat} className="row">
          {crewed && <Likeness scene={scene} actor={{ unit: unit.id, seat }} className={styles.face} />}
          <p>
            <b className="clip">{crewed ? characterName(scene.state, { unit: unit.id, seat }) : SEAT_NAMES[seat]}</b>
            <span>
              {STAT_NAMES[seat]} <b>{statOf(unit, seat)}</b>
            </span>
          </p>
        </li>
      ))}
    </ul>
  );
}

/** A unit's drawing and how it stands. A `brief` one leaves out its crew. */
export function UnitSheet({ scene, unit, brief }: { scene: Scene; unit: Unit; brief?: boolean }): ReactNode {
  const { pack, state } = scene;
  const { spec, side, veil } = unit;
  const conditions = conditionsOf(pack, unit);
  const known = `Move ${spec.move}${spec.trait === 'none' ? '' : ` · ${TRAIT_NAMES[spec.trait]}`}`;
  return (
    <Sheet
      side={side}
      name={unitName(state, unit.id)}
      aside={STATUSES[unit.status] || (veil.block ? 'Not Scanned' : known)}
      brief={brief}
      portrait={<MechPortrait pack={pack} spec={spec} side={side} unit={unit} />}
      conditions={conditions.map(({ kind, label, rule }) => ({ label, rule, badge: <ConditionBadge kind={kind} /> }))}
    >
      <Metal unit={unit} />
      <Heat unit={unit} />
      {!brief && !veil.block && <Crew scene={scene} unit={unit} />}
    </Sheet>
  );
}
