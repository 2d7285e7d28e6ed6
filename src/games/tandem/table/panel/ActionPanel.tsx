import type { ReactNode } from 'react';
import { areaOf } from '../../../../engine/tandem/actions/areas';
import { unitOf } from '../../../../engine/tandem/model/state';
import { itemOf } from '../../../../engine/tandem/pack/lookup';
import type { Seat } from '../../../../engine/tandem/pack/terms';
import { checkChance } from '../../../../engine/tandem/unit/checks';
import { statOf } from '../../../../engine/tandem/unit/systems';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { Chance, OddsSection } from '../../../../ui/table/Odds';
import { OrderCard } from '../../art/OrderCard';
import { choiceHelp, choiceName } from '../../words/choices';
import { weaponProfile } from '../../words/items';
import { ACTIONS, CHECKS, STAT_NAMES } from '../../words/labels';
import { targetName } from '../../words/names';
import type { Draft } from '../draft/draft';
import type { TableView } from '../tableView';
import styles from './action-panel.module.css';
import { AreaOdds } from './AreaOdds';
import { AttackOdds, TargetNumber } from './AttackOdds';
import { HeatBill } from './HeatBill';
import { RoutePanel } from './RoutePanel';
import { UnitSheet } from './UnitSheet';
import { Variants } from './Variants';

function PlainCheck({ stat, seat }: { stat: number; seat: Seat }): ReactNode {
  return (
    <>
      <TargetNumber needed={stat}>
        A d20 against {STAT_NAMES[seat]} <b>{stat}</b>
      </TargetNumber>
      <Chance label="It succeeds" chance={checkChance(stat)} />
    </>
  );
}

/** The chosen Action, or an Overwatch shot: whom it is against, its odds, its Heat and any move before it. */
export function ActionPanel({ view, draft }: { view: TableView; draft: Draft }): ReactNode {
  const { scene, action, choice, aim, forecast, seat = 'pilot' } = draft;
  const { pack, state } = scene;
  const unit = unitOf(state, draft.unit ?? 0);
  const area = action && areaOf(scene, unit, action);
  const target = aim?.target;
  const weapon = forecast?.plan.arm.weapon;
  return (
    <>
      {target && target.kind !== 'turret' && <UnitSheet scene={scene} unit={unitOf(state, target.unit)} brief />}
      <OddsSection aria-label="Odds">
        {action?.type === 'callOrder' ? (
          <OrderCard
            pack={pack}
            order={itemOf(pack, 'orders', action.order)}
            side={unit.side}
            className={styles.card}
          />
        ) : (
          <>
            <div className="spread">
              <h3>{choice ? choiceName(pack, choice) : weapon?.name}</h3>
              <RuleLink rule={ACTIONS[choice?.type ?? 'overwatch'].rule} />
            </div>
            {target && target.kind !== 'mech' && <b>Against {targetName(state, target)}, which any damage destroys.</b>}
            <p className="muted">{weapon ? weaponProfile(weapon) : choice && choiceHelp(pack, choice)}</p>
          </>
        )}
        {action && <Variants view={view} draft={draft} action={action} />}
        {forecast && <AttackOdds scene={scene} seat={seat} forecast={forecast} />}
        {action && action.type in CHECKS && <PlainCheck stat={statOf(unit, seat)} seat={seat} />}
        {area && <AreaOdds view={view} draft={draft} area={area} />}
        <HeatBill view={view} draft={draft} />
      </OddsSection>
      {draft.movement && <RoutePanel view={view} draft={draft} />}
    </>
  );
}
