import { type ReactNode, useState } from 'react';
import { rewardIn } from '../../../engine/campaign/flow/downtime';
import { pilotOf } from '../../../engine/campaign/model/lookup';
import { itemOf } from '../../../engine/campaign/pack/pack';
import { fillIn } from '../../../engine/campaign/story/text';
import { present } from '../../../engine/core/inconsistency';
import { inWords, listed } from '../../../saves/words';
import { CardButton } from '../../../ui/kit/Card';
import { Remark } from '../../../ui/kit/Remark';
import { Answer } from '../../../ui/story/Answer';
import { SceneDrawing } from '../art/SceneDrawing';
import { campaign } from '../files/game';
import { Tray } from '../table/check/Tray';
import { Go } from '../table/Go';
import { Page } from '../table/Page';
import { useStory } from '../table/story';
import { effectsText } from '../words/costs';
import styles from './downtime/downtime.module.css';
import { unheld } from './growth/suggestions';
import { ReserveText } from './ReserveText';

/** N20. The right number is always chosen: at first those that the company lacks, and a new choice replaces the oldest. */
export default function RewardPage(): ReactNode {
  const { scene } = useStory();
  const { pack, state } = scene;
  const { pilot, text, picks, reserves, effects, price } = rewardIn(scene);
  const action = itemOf(pack, 'downtime', present(state.reward, 'reward').action);
  const [chosen, setChosen] = useState(() => [...new Set([...unheld(scene, reserves), ...reserves])].slice(0, picks));
  const choose = (id: string): void => setChosen([id, ...chosen.filter((other) => other !== id)].slice(0, picks));
  const names = listed(chosen.map((id) => itemOf(pack, 'reserves', id).name));
  const extras = effectsText(scene, effects);
  return (
    <Page
      retold
      kicker={`Downtime: ${pilotOf(state, pilot).name}`}
      title={action.name}
      text={[fillIn(scene, text, pilot)]}
      story={
        <>
          {extras.length > 0 && <Remark tone="good">With it: {listed(extras)}.</Remark>}
          {price && <Remark>The price: {fillIn(scene, price.text, pilot)}</Remark>}
          <SceneDrawing className={styles.drawing} drawing={action.drawing} />
        </>
      }
      picture={<Tray />}
      actions={
        <>
          {price && (
            <Answer game={campaign} commands={[{ type: 'declineReward' }]}>
              Walk away
            </Answer>
          )}
          <Go commands={[{ type: 'takeReward', reserves: chosen }]}>
            {price ? 'Pay the price' : names ? `Take ${names}` : 'Go on'}
          </Go>
        </>
      }
    >
      {picks > 0 && (
        <div className={styles.offers} role="group" aria-label="Reserves on offer">
          <h2 className="minor">Choose {inWords(picks)}</h2>
          {reserves.map((id) => (
            <CardButton key={id} aria-pressed={chosen.includes(id)} onClick={() => choose(id)}>
              <ReserveText pack={pack} id={id} />
            </CardButton>
          ))}
        </div>
      )}
    </Page>
  );
}
