import type { ReactNode } from 'react';
import { squareName } from '../../../../engine/core/squareName';
import { groundIn } from '../../../../engine/tandem/board/ground';
import { boardIn, type Scene } from '../../../../engine/tandem/scene';
import { counted } from '../../../../saves/words';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { characterName, orderName } from '../../words/names';
import type { Walk } from '../draft/draft';

interface Fact {
  text: string;
  rule: string;
  tone?: 'good' | 'bad';
}

function factsOf(scene: Scene, { preview, route, leap, thrusters }: Walk): Fact[] {
  const { pack, state } = scene;
  const { watches, endsInFire, marks, pickUps, charge, straight } = preview;
  const rough = leap || thrusters ? 0 : route.filter((square) => boardIn(scene).difficult[square]).length;
  const when = (holds: boolean, fact: Fact): Fact[] => (holds ? [fact] : []);
  return [
    ...when(rough > 0, {
      text: `${counted(rough, 'difficult square')}, at ${pack.numbers.movement.difficultCost} each.`,
      rule: 'T3',
    }),
    ...watches.map(({ unit, seat, arm, at }): Fact => {
      const name = characterName(state, { unit: unit.id, seat });
      return {
        text: `Overwatch: ${name} may use the ${arm.weapon.name} at ${squareName(at)}.`,
        rule: 'T15',
        tone: 'bad',
      };
    }),
    ...when(endsInFire, {
      text: `It ends in fire, for ${pack.numbers.fire.damage} as the turn ends.`,
      rule: 'T20',
      tone: 'bad',
    }),
    ...marks.map(({ order, round }): Fact => {
      const time = round > (state.battle?.round ?? 0) ? 'next round' : 'this round';
      return { text: `It ends under the ${orderName(pack, order)} that lands ${time}.`, rule: 'T30', tone: 'bad' };
    }),
    ...pickUps.map((at): Fact => {
      const isCrate = groundIn(scene).crates.some(({ square }) => square === at);
      return {
        text: `It ${isCrate ? 'takes the crate' : 'salvages the wreck'} at ${squareName(at)}.`,
        rule: isCrate ? 'T19' : 'T11',
        tone: 'good',
      };
    }),
    ...when(charge > 0, {
      text: `Charge: ${straight} squares straight, for +${charge} on a melee Direct Hit.`,
      rule: 'T21',
      tone: 'good',
    }),
  ];
}

/** What a route meets on its way and at its end. What is only read out is not `linked` to its rules. */
export function RouteFacts({ scene, walk, linked = true }: { scene: Scene; walk: Walk; linked?: boolean }): ReactNode {
  return factsOf(scene, walk).map(({ text, rule, tone }, index) => (
    <p key={index} className={tone}>
      {text} {linked && <RuleLink rule={rule} />}
    </p>
  ));
}
