import type { ReactNode } from 'react';
import { unitOf } from '../../../../engine/overcharge/model/state';
import type { Scene } from '../../../../engine/overcharge/scene';
import { activeUnit } from '../../../../engine/overcharge/turn/current';
import { heatCapOf } from '../../../../engine/overcharge/unit/stats';
import { hexes } from '../../../../saves/words';
import { Remark } from '../../../../ui/kit/Remark';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { OddsSection } from '../../../../ui/table/Odds';
import { hazardText } from '../../words/ground';
import { unitName } from '../../words/names';
import type { TurnEnd } from '../draft/draft';
import { Struck } from './Struck';

/** O9, O11, O17. What the end of the turn would bring, as everyone stands once the plan is paid for. */
export function TurnEndFacts({ scene, turnEnd }: { scene: Scene; turnEnd: TurnEnd }): ReactNode {
  const { now, meltdowns, fall, hazard } = turnEnd;
  const { pack, state } = scene;
  const when = now ? 'This ends the turn, and' : 'If the turn ends so,';
  const tone = now ? 'bad' : 'note';
  return (
    <>
      {meltdowns.map(({ mech: id, odds }) => {
        const mech = unitOf(state, id);
        return (
          <OddsSection key={id} aria-label="Meltdown">
            <Remark>
              {when} <b>{unitName(state, id)} melts down</b>, with Heat {mech.heat} over its Cap of{' '}
              {heatCapOf(scene, mech)}. {mech.partner !== null && `${unitName(state, mech.partner)} dies in it. `}
              <RuleLink rule="O17" />
            </Remark>
            <Struck scene={scene} odds={odds} side={activeUnit(scene).side} />
          </OddsSection>
        );
      })}
      {fall && (
        <Remark tone={tone}>
          {when} it falls {hexes(fall.hexes)}, {fall.damage > 0 ? `for ${fall.damage} damage` : 'unhurt'}. A flier must
          go at least one hex. <RuleLink rule="O9" />
        </Remark>
      )}
      {hazard && (
        <Remark tone={tone}>
          {when} it is in a hazard: <b>{hazard.hazard.name}</b>. {hazardText(pack, hazard.hazard)}{' '}
          <RuleLink rule="O11" />
        </Remark>
      )}
    </>
  );
}
