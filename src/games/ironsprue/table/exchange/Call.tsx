import clsx from 'clsx';
import type { ReactNode } from 'react';
import { bladeFor, parryCost, successes } from '../../../../engine/ironsprue/melee/strike';
import { mechOf, rivalOf } from '../../../../engine/ironsprue/model/lookup';
import { PART_NAMES } from '../../../../engine/ironsprue/model/names';
import { counted } from '../../../../saves/words';
import { Button } from '../../../../ui/kit/Button';
import { answerWith, confirm } from '../intents';
import type { TableView } from '../tableView';
import { aimOf } from './aim';
import type { ExchangeProps } from './CloseUp';
import styles from './exchange.module.css';

const dice = (count: number): string => counted(count, 'die', 'dice');

function Answers({ view, cost, early }: { view: TableView; cost: number; early: boolean }): ReactNode {
  return (
    <div className={clsx(styles.answers, 'row')}>
      <Button primary aria-disabled={early} onClick={() => early || confirm(view)}>
        Parry with {dice(cost)}
      </Button>
      <Button aria-disabled={early} onClick={() => early || answerWith(view, { type: 'pass' })}>
        Take it
      </Button>
    </div>
  );
}

/** Between the two: the blow that is aimed or has just fallen, and the answers to it. */
export function Call({ view, exchange: { frame, strike }, early }: ExchangeProps): ReactNode {
  const { scene, decision } = view;
  const aim = aimOf(view, frame);
  const mech = aim && mechOf(scene.state, aim.mech);
  const blow = mech ? { ...aim, weapon: bladeFor(scene, frame, mech, aim.die).name } : strike;
  const cost = mech && decision?.kind === 'strike' && parryCost(scene, frame, mech, aim.die, aim.part);
  return (
    <div className={styles.call}>
      {blow && <b>{blow.part ? `${blow.weapon} at the ${PART_NAMES[blow.part]}` : 'Grapple'}</b>}
      {cost && (
        <p>
          {successes(rivalOf(frame, mech.id)).length < cost
            ? 'It cannot be parried'
            : `A parry would cost ${dice(cost)}`}
        </p>
      )}
      {decision?.kind === 'parry' && <Answers view={view} cost={decision.cost} early={early} />}
    </div>
  );
}
