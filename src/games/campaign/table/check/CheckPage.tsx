import { type ReactNode, useState } from 'react';
import { isUnrolled } from '../../../../engine/campaign/checks/resolve';
import type { Command } from '../../../../engine/campaign/model/commands';
import type { OpenCheck } from '../../../../engine/campaign/model/state';
import { inWords, percent } from '../../../../saves/words';
import { Answer } from '../../../../ui/story/Answer';
import { campaign } from '../../files/game';
import { Go } from '../Go';
import { ScenePage } from '../scene/ScenePage';
import { useStory } from '../story';
import { Aids } from './Aids';
import styles from './check.module.css';
import { forecastOf, usualChoice } from './choice';
import { Reasons } from './Reasons';
import { Rollers } from './Rollers';
import { Consequence, OddsBar } from './Stated';
import { Everyone, Tally } from './Tally';
import { Terms } from './Terms';
import { Tray } from './Tray';

export function Task({ check }: { check: OpenCheck }): ReactNode {
  return (
    <header className={styles.task} data-latest="check">
      <h3>{check.task}</h3> <Terms terms={{ ...check.terms, stakes: check.attempt?.stakes ?? check.terms.stakes }} />
    </header>
  );
}

/** N2. */
const diceNote = (dice: number): string =>
  Math.abs(dice) > 1
    ? `Of the ${inWords(Math.abs(dice))} d6, only the highest is ${dice > 0 ? 'added' : 'taken off'}.`
    : '';

/** N1 to N4, N8. All that can be known before the roll, or before a challenge's next round. */
export function CheckPage({ check }: { check: OpenCheck }): ReactNode {
  const { scene } = useStory();
  const [chosen, setChoice] = useState(() => usualChoice(scene, check));
  const isHeld = scene.state.reserves.some(({ key }) => key === chosen.reserve);
  const choice = check.among.includes(chosen.pilot)
    ? { ...chosen, reserve: isHeld ? chosen.reserve : undefined }
    : usualChoice(scene, check);
  const { terms, among, rounds } = check;
  const { pilot, helpers, reserve } = choice;
  const { rolls, odds, chance = 0 } = forecastOf(scene, check, choice);
  const [single, extended] = [terms.kind === 'single', terms.kind === 'extended'];
  const spending = reserve === undefined ? {} : { reserve };
  const roll: Command = single ? { type: 'roll', pilot, helpers, ...spending } : { type: 'rollRound', ...spending };
  const tie = among.length % 2 === 0 ? ', and a coin settles a tie' : '';
  const majority = `Most must succeed${tie}${extended ? `: ${percent(chance)} for this round` : ''}.`;
  const actions = (
    <>
      {isUnrolled(check) && (
        <Answer game={campaign} commands={[{ type: 'stepBack' }]} shortcut="Escape">
          Step back
        </Answer>
      )}
      <Go commands={[roll]} odds={odds} expected>
        {extended ? `Roll round ${rounds.length + 1}` : 'Roll'}
      </Go>
    </>
  );
  return (
    <ScenePage picture={rounds.length > 0 && <Tray />} actions={actions}>
      <Task check={check} />
      {extended && <Tally check={check} />}
      {single ? <Rollers check={check} choice={choice} onChoose={setChoice} /> : <Everyone rolls={rolls} />}
      {single && <Reasons modifiers={rolls[0]?.modifiers ?? []} />}
      <Aids check={check} chosen={reserve} onChoose={(key) => setChoice({ ...choice, reserve: key })} />
      <Consequence
        lead={terms.stakes === 'risky' ? 'The risk:' : 'If it fails:'}
        cost={terms.consequence}
        {...(single ? { roller: pilot, involved: [pilot, ...helpers] } : { involved: among })}
      />
      <OddsBar odds={odds} stakes={terms.stakes} note={single ? diceNote(rolls[0]?.dice ?? 0) : majority} />
    </ScenePage>
  );
}
