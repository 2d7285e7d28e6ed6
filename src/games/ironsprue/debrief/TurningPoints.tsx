import type { ReactNode } from 'react';
import type { Debrief } from './figures/debrief';
import { sideName } from '../words/names';
import { counted } from '../../../saves/words';
import { openReplay } from '../../../store/replay';
import { TeamName } from '../../../ui/kit/TeamName';
import { Step } from '../../../ui/debrief/Section';

export function TurningPoints({ debrief: { pack, state, turningPoints } }: { debrief: Debrief }): ReactNode {
  const worth = counted(pack.numbers.game.killPoints, 'point');
  return (
    <Step
      title="Turning points"
      hint={`The activations or scorings that moved the lead most. The lead is the score, plus ${worth} for each third of a team’s Hull.`}
    >
      {turningPoints.length === 0 && <p>Nothing has moved the lead.</p>}
      <ol className="plain-list debrief-thirds">
        {turningPoints.map(({ at, round, side, swing, text }) => (
          <li key={at} className="debrief-card debrief-turn">
            <div className="spread">
              <h3>Round {round}</h3>
              <TeamName side={side}>
                +{swing.toFixed(1)} to {sideName(state, side)}
              </TeamName>
            </div>
            <p>{text}</p>
            <button type="button" className="button" onClick={() => openReplay(at)}>
              Watch in the replay
            </button>
          </li>
        ))}
      </ol>
    </Step>
  );
}
