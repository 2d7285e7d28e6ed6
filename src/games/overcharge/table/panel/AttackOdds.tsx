import type { ReactNode } from 'react';
import { defenceOf, reduce } from '../../../../engine/overcharge/attack/damage';
import type { AttackPlan } from '../../../../engine/overcharge/attack/plan';
import { unitOf } from '../../../../engine/overcharge/model/state';
import { isMech, type Unit } from '../../../../engine/overcharge/model/unit';
import type { TargetOdds } from '../../../../engine/overcharge/odds/odds';
import type { Scene } from '../../../../engine/overcharge/scene';
import { Chance, Modifiers, Spread } from '../../../../ui/table/Odds';
import { aftermathText } from '../../words/aftermath';
import { damageRange } from '../board/tags';
import { killName, Struck } from './Struck';

/** O14. What stands between the roll and the damage taken. */
function Defences({ plan, target }: { plan: AttackPlan; target: Unit }): ReactNode {
  const defence = defenceOf(target);
  const { hull, brace, shield } = reduce(defence, plan, Number.MAX_SAFE_INTEGER);
  const dodge = plan.smart ? 0 : (defence.processing ?? 0);
  const modifiers = [
    { label: 'is dodged', rule: 'O14', amount: dodge, sign: '≤' },
    { label: 'Hull', rule: 'O14', amount: hull, sign: '−' },
    { label: 'Brace', rule: 'O24', amount: brace, sign: '−' },
    { label: 'Shield', rule: 'O29', amount: shield, sign: '−' },
  ].flatMap(({ amount, sign, ...rest }) => (amount > 0 ? { ...rest, helps: false, marks: [`${sign}${amount}`] } : []));
  return <Modifiers label="Defences" modifiers={modifiers} none="Nothing lessens it" />;
}

export function AttackOdds({ scene, plan, odds }: { scene: Scene; plan: AttackPlan; odds: TargetOdds[] }): ReactNode {
  const [only] = odds;
  if (!only || plan.area.length > 0)
    return <Struck scene={scene} odds={odds} side={unitOf(scene.state, plan.attacker).side} />;
  const target = unitOf(scene.state, only.unit);
  const aftermath = aftermathText(scene, only);
  return (
    <>
      <div className="spread">
        <Defences plan={plan} target={target} />
        <b>{damageRange(only)}</b>
      </div>
      {isMech(target) && <Chance label="Dodged" chance={only.dodged} />}
      {isMech(target) && <Chance label="Trauma: loses a weapon or system" chance={only.trauma} />}
      <Chance label={killName(target)} chance={only.kill} />
      <Spread damage={only.damage} />
      {aftermath && <p>{aftermath}</p>}
    </>
  );
}
