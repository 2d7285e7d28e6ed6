import type { ReactNode } from 'react';
import { playsForScore } from '../../../../engine/ironsprue/battle/goals';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { goalText } from '../../words/goals';
import { idleZones } from './landmarks';

const MARKS = {
  score: '',
  destroy: 'That mech has a yellow flag.',
  hold: 'The zone is lettered. It is held by a side that is alone in it.',
  reach: 'The exit is green. A mech leaves when its activation ends there.',
  survive: '',
};

/** What the Key says of a battle's marks. */
export function BattleKey({ scene }: { scene: Scene }): ReactNode {
  const { state } = scene;
  if (!state.battle) return null;
  return (
    <p>
      <b>{goalText(state)}</b> {MARKS[state.battle.setup.goal.kind]}{' '}
      {!playsForScore(state) && 'Points decide nothing. '}
      {idleZones(scene).length > 0 && 'A faint dotted zone counts only for Abilities. '}A pale blue area with a dashed
      edge has a <b>Deployable Shield’s</b> cover.
    </p>
  );
}
