import type { ReactNode } from 'react';
import { blowReactions } from '../../../../engine/tandem/flow/answers';
import { battleOf, unitOf } from '../../../../engine/tandem/model/state';
import { blowOdds } from '../../../../engine/tandem/odds/reactions';
import type { DamageOdds } from '../../../../engine/tandem/odds/odds';
import { percent } from '../../../../saves/words';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { OddsSection } from '../../../../ui/table/Odds';
import { OptionBox } from '../../../../ui/table/OptionBox';
import { DAMAGE_CAUSES } from '../../words/labels';
import type { Draft } from '../draft/draft';
import type { TableView } from '../tableView';
import { HeatBill } from './HeatBill';
import { UnitSheet } from './UnitSheet';

function outcomeText({ damage, meanDamage, kill }: DamageOdds): string {
  const taken = damage.includes(1) ? `${meanDamage} damage` : `${meanDamage.toFixed(1)} damage on average`;
  return `${taken}. ${kill === 1 ? 'The mech is destroyed' : kill ? `${percent(kill)} that the mech is destroyed` : 'The mech stands'}.`;
}

/** T24, T29. Each way to answer a blow, beside taking it. */
export function BlowPanel({ view, draft }: { view: TableView; draft: Draft }): ReactNode {
  const {
    scene,
    commands: [command],
  } = draft;
  const [blow] = battleOf(scene.state).blows;
  if (!blow) return null;
  const unit = unitOf(scene.state, blow.unit);
  return (
    <>
      <UnitSheet scene={scene} unit={unit} brief />
      <OddsSection aria-label="Reactions">
        <div className="spread">
          <h3>
            {DAMAGE_CAUSES[blow.cause].label}, for {blow.amount}
          </h3>
          <RuleLink rule="T8" />
        </div>
        {blowReactions(scene).map(({ module, heat }) => (
          <OptionBox
            key={module.id}
            chosen={command?.type === 'react' && command.module === module.id}
            onChoose={() => view.planner.amend({ module: module.id })}
          >
            <b>
              {module.name}, for {heat} Heat
            </b>
            {outcomeText(blowOdds(blow, unit, module))}
          </OptionBox>
        ))}
        <OptionBox>
          <b>Pass, and keep the Reaction</b>
          {outcomeText(blowOdds(blow, unit))}
        </OptionBox>
        <HeatBill view={view} draft={draft} />
      </OddsSection>
    </>
  );
}
