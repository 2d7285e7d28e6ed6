import type { ReactNode } from 'react';
import { crewsOf } from '../../../engine/tandem/crew/muster';
import { battlePlanIn } from '../../../engine/tandem/flow/goals';
import type { GameEvent } from '../../../engine/tandem/model/events';
import { PLAYERS, unitOf } from '../../../engine/tandem/model/state';
import type { Scene } from '../../../engine/tandem/scene';
import { Button } from '../../../ui/kit/Button';
import { Answer } from '../crews/Answer';
import { Columns, Interlude } from '../../../ui/story/Interlude';
import { battleOutcome, missionName } from '../words/progress';
import { BattleBrief } from './BattleBrief';
import { Briefing } from './Briefing';
import { RepairBay } from './RepairBay';
import { Story } from '../../../ui/story/Story';

interface HaltProps {
  scene: Scene;
  events: readonly GameEvent[];
  /** Goes to the battle, once the rules have begun it. */
  onMoveOn: () => void;
}

/** The crews on the way to a battle: Quick Repairs after one that was won, or the briefing of crews that were dealt. */
export function Halt({ scene, events, onMoveOn }: HaltProps): ReactNode {
  const { state } = scene;
  const fought = state.battleResults.length;
  const last = state.battleResults.at(-1);
  const next = battlePlanIn(scene, fought);
  const onward = `On to ${next.name}`;
  const aside = last ? (
    <Story
      kicker={`${missionName(scene)} · battle ${fought}`}
      title={battlePlanIn(scene, fought - 1).name}
      verdict={{ won: true, word: 'Won' }}
      text={`The goal is met, and ${battleOutcome(last)}. The crews have an hour. Metal and Heat stay as they are, and Orders that were called are gone.`}
    >
      <BattleBrief scene={scene} battle={next} label="Next" />
    </Story>
  ) : (
    <Briefing scene={scene} />
  );
  const footer =
    state.phase === 'battle' ? (
      <Button primary onClick={onMoveOn}>
        {onward}
      </Button>
    ) : state.repairing === null ? (
      <Answer command={{ type: 'pass' }}>{onward}, with no more repairs</Answer>
    ) : (
      <p>The check failed, so choose what to restore.</p>
    );
  return (
    <Interlude
      side={PLAYERS}
      title={last ? 'Between battles' : 'The briefing'}
      lead={last && 'Each Pilot may make Quick Repairs once in a mission.'}
      rule="T26"
      aside={aside}
      footer={footer}
    >
      <Columns narrow>
        {crewsOf(state, PLAYERS).map((id) => (
          <RepairBay key={id} scene={scene} unit={unitOf(state, id)} events={events} />
        ))}
      </Columns>
    </Interlude>
  );
}
