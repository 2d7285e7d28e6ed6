import type { ReactNode } from 'react';
import { stressOdds } from '../../../../engine/ironsprue/mech/heat';
import { reactorCap } from '../../../../engine/ironsprue/mech/stats';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { Condition } from '../../../../engine/ironsprue/model/terms';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { endsOverCap } from '../../../../engine/ironsprue/flow/activation';
import { conditionLabel, CONDITIONS } from '../../words/labels';
import { percent, signed } from '../../../../saves/words';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { Modifiers } from '../../../../ui/table/Odds';

/** A2, F3. Every bonus and penalty die with its reason. */
export function Conditions({ conditions }: { conditions: readonly Condition[] }): ReactNode {
  const modifiers = conditions.map((condition) => ({
    label: conditionLabel(condition),
    rule: CONDITIONS[condition.source].rule,
    helps: condition.dice >= 0,
    marks: Array.from({ length: Math.abs(condition.dice) }, () => signed(condition.dice).charAt(0)),
  }));
  return <Modifiers label="Bonus and penalty dice" modifiers={modifiers} none="No bonus or penalty dice" />;
}

/** G1, G2. */
export function HeatAfter({ scene, mech, gain }: { scene: Scene; mech: Mech; gain: number }): ReactNode {
  const [after, cap] = [mech.heat + gain, reactorCap(mech)];
  const stress = stressOdds(after - cap, scene.pack.numbers, mech);
  const leaks = !stress && endsOverCap(scene, mech, gain);
  return (
    <div>
      <p className="spread">
        <span>
          Heat {mech.heat} to <b>{after}</b> of {cap}
        </span>
        <b className={stress || leaks ? 'bad' : undefined}>
          {stress ? 'Stress roll' : leaks ? 'the leak will pass the Cap' : 'no Stress'}
          <RuleLink rule="G2" />
        </b>
      </p>
      {stress && (
        <p className="spread bad">
          <span>
            {mech.spec.perks?.boostedServos ? 'Boosted Servos save it' : 'Lose action'} <b>{percent(stress.slowed)}</b>
          </span>
          <span>
            Lose Armor <b>{percent(stress.exposed)}</b>
          </span>
          <span>
            Meltdown <b>{percent(stress.meltdown)}</b>
          </span>
        </p>
      )}
    </div>
  );
}
