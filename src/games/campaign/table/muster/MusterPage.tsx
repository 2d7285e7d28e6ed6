import { type ReactNode, useMemo, useState } from 'react';
import { type Ambush, musterRefusal, setupOf } from '../../../../engine/campaign/battle/muster';
import { hasGm } from '../../../../engine/campaign/model/lookup';
import { heldWith } from '../../../../engine/campaign/reserves/held';
import { present } from '../../../../engine/core/inconsistency';
import { usePlaybackOf } from '../../../../store/match/hooks';
import { Button } from '../../../../ui/kit/Button';
import { ButtonRow } from '../../../../ui/kit/Choices';
import { lazy } from '../../../../ui/kit/lazy';
import { Menu } from '../../../../ui/kit/Menu';
import { Remark } from '../../../../ui/kit/Remark';
import { BOTS } from '../../../ironsprue/table/bots/seats';
import { ReserveIcon } from '../../art/Icons';
import { openBattle } from '../../battles';
import { campaign } from '../../files/game';
import { Go } from '../Go';
import { useStory } from '../story';
import { Field } from './Field';
import { OurForce, TheirForce } from './Forces';
import styles from './muster.module.css';
import { PlanPage } from './PlanPage';

const AmbushDialog = lazy(() => import('./AmbushDialog'));

/** N19, N24. The last page before the table. The enemy's seat is as it was in the last battle. */
export default function MusterPage(): ReactNode {
  const { scene, store } = useStory();
  const { state } = scene;
  const plan = present(state.plan, 'battle');
  const last = usePlaybackOf(campaign).events.findLast((event) => event.type === 'battleBegan');
  const [bot, setBot] = useState(last ? last.bot : 'veteran');
  const [ground, setGround] = useState<Ambush>();
  const [choosing, setChoosing] = useState(false);
  const canAmbush = heldWith(state, 'ambush').length > 0;
  const ambush = canAmbush ? ground : undefined;
  const { setup, map } = useMemo(() => setupOf(scene, plan, ambush), [scene, plan, ambush]);
  const refusal = useMemo(() => musterRefusal(scene, ambush), [scene, ambush]);
  const seats = [
    ...Object.entries(BOTS).map(([name, { label, tip }]) => ({ bot: name, label: `${label} bot`, note: tip })),
    { bot: null, label: hasGm(state) ? 'The GM' : 'A person', note: 'Someone here takes the enemy’s seat.' },
  ];
  const actions = (
    <>
      <Menu
        className={styles.seat}
        label={`Enemy: ${seats.find((seat) => seat.bot === bot)?.label ?? 'A bot'}`}
        items={seats.map((seat) => ({ ...seat, run: () => setBot(seat.bot) }))}
      />
      <Go commands={[{ type: 'beginBattle', bot, ...(ambush && { ambush }) }]} onGiven={() => openBattle(store)}>
        To the table
      </Go>
    </>
  );
  return (
    <PlanPage plan={plan} actions={actions}>
      <Field pack={scene.pack} setup={setup} map={map} />
      {refusal && <Remark>{refusal.message}</Remark>}
      {canAmbush && (
        <ButtonRow>
          <Button onClick={() => setChoosing(true)}>
            <ReserveIcon reserve="ambush" size={20} />{' '}
            {ambush ? 'Choose other ground' : 'Use Ambush to choose the ground'}
          </Button>
          {ambush && <Button onClick={() => setGround(undefined)}>Keep the Ambush for later</Button>}
        </ButtonRow>
      )}
      <OurForce setup={setup} />
      <TheirForce plan={plan} />
      {choosing && (
        <AmbushDialog
          end={plan.end}
          chosen={ambush}
          onChoose={(choice) => {
            setGround(choice);
            setChoosing(false);
          }}
          onClose={() => setChoosing(false)}
        />
      )}
    </PlanPage>
  );
}
