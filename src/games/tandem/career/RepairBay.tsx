import type { ReactNode } from 'react';
import { needsOf, repairable } from '../../../engine/tandem/crew/repairs';
import type { EventOf, GameEvent } from '../../../engine/tandem/model/events';
import type { Unit } from '../../../engine/tandem/model/unit';
import type { Scene } from '../../../engine/tandem/scene';
import { checkChance } from '../../../engine/tandem/unit/checks';
import { hasTemplate } from '../../../engine/tandem/unit/systems';
import { die } from '../../../saves/dice';
import { Card } from '../../../ui/kit/Card';
import { Chance } from '../../../ui/table/Odds';
import { Dice } from '../../../ui/tray/Die';
import { Answer } from '../crews/Answer';
import { CrewLine } from '../crews/CrewLine';
import { OrderHand } from '../crews/OrderHand';
import { crewName } from '../words/names';
import { Condition } from './Condition';
import { repairRolls } from './deeds';
import styles from './repair-bay.module.css';

const RESTORES = { metal: 'Metal', heat: 'Heat' };

function Roll({ roll }: { roll: EventOf<'checked' | 'repaired'> }): ReactNode {
  if (roll.type === 'repaired')
    return (
      <p className="row">
        <Dice dice={roll.faces.map((face) => die(face, roll.sides, 'bonus'))} />
        {roll.amount} {RESTORES[roll.restore]} restored{roll.cause === 'spareParts' && ' by Spare Parts'}.
      </p>
    );
  const { face, stat, passed } = roll.check;
  return (
    <p className="row">
      <Dice dice={[die(face, 20, passed ? 'hit' : 'miss')]} />
      <span>
        <b className={passed ? 'good' : 'bad'}>{passed ? 'Passed' : 'Failed'}</b>, against Prowess {stat}.
      </span>
    </p>
  );
}

/** What this crew may do now, or why it may do nothing. */
function Offer({ scene: { pack, state }, unit }: { scene: Scene; unit: Unit }): ReactNode {
  const { repairs, gearhead } = pack.numbers;
  if (state.repairing === unit.id)
    return needsOf(unit).map((restore) => (
      <Answer key={restore} primary command={{ type: 'chooseRepair', restore }}>
        Restore {repairs[restore]} {RESTORES[restore]}
      </Answer>
    ));
  if (!repairable(state).includes(unit)) {
    const spent = unit.used.includes('quickRepairs');
    const why = spent ? 'This Pilot has made their Quick Repairs for the mission.' : 'Nothing needs mending.';
    return unit.status !== 'destroyed' && <p className="muted">{why}</p>;
  }
  return (
    <>
      <Chance label={`d20 at or under ${unit.spec.prowess}`} chance={checkChance(unit.spec.prowess)} />
      <small className="muted">
        A pass restores {repairs.metal} Metal and {repairs.heat} Heat, and a failure one of the two.{' '}
        {hasTemplate(unit, 'spareParts') && `Spare Parts add ${gearhead.spareParts} to both.`}
      </small>
      {state.repairing === null && (
        <Answer primary command={{ type: 'quickRepairs', unit: unit.id }}>
          Make Quick Repairs
        </Answer>
      )}
    </>
  );
}

/** T26. One crew between two battles: what its mech has left, its repairs and their dice. */
export function RepairBay({
  scene,
  unit,
  events,
}: {
  scene: Scene;
  unit: Unit;
  events: readonly GameEvent[];
}): ReactNode {
  return (
    <Card aria-label={crewName(scene.state, unit.id)}>
      <CrewLine scene={scene} id={unit.id} tall>
        <OrderHand pack={scene.pack} side={unit.side} orders={unit.orders} />
      </CrewLine>
      <Condition unit={unit} />
      <div className={styles.work}>
        <div aria-live="polite">
          {repairRolls(events, unit.id).map((roll, index) => (
            <Roll key={index} roll={roll} />
          ))}
        </div>
        {scene.state.phase === 'repairs' && <Offer scene={scene} unit={unit} />}
      </div>
    </Card>
  );
}
