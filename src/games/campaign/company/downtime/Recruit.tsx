import { type ReactNode, useState } from 'react';
import { dealSheet } from '../../../../engine/campaign/company/deal';
import { othersThan } from '../../../../engine/campaign/company/loadouts';
import { recruitRefusal } from '../../../../engine/campaign/flow/downtime';
import { pilotOf } from '../../../../engine/campaign/model/lookup';
import type { PilotId } from '../../../../engine/campaign/model/terms';
import type { Sheet } from '../../../../engine/campaign/pack/sheet';
import { seededDice } from '../../../../engine/core/dice';
import { randomId } from '../../../../saves/uniqueId';
import { counted } from '../../../../saves/words';
import { Go } from '../../table/Go';
import { Page } from '../../table/Page';
import { useStory } from '../../table/story';
import { useDrafts } from '../drafts';
import { newPilotLimits } from '../editor/limits';
import { NewPilot } from '../NewPilot';

/** N14. Someone to take a dead pilot's place. */
export function Recruit({ pilot }: { pilot: PilotId }): ReactNode {
  const { scene } = useStory();
  const { pack, state } = scene;
  const [{ recruits }, change] = useDrafts();
  const others = othersThan(state, pilot);
  const deal = (seed: string): Sheet => dealSheet(pack, others, seededDice(seed), state.fallen);
  const [dealt] = useState(() => deal(`${state.company} ${state.mission} ${pilot}`));
  const sheet = recruits[pilot] ?? dealt;
  const set = (changed: Sheet): void => change({ recruits: { ...recruits, [pilot]: changed } });
  const command = { type: 'recruit', pilot, sheet } as const;
  const levels = state.level > 0 ? ` They come with ${counted(state.level, 'level')} to spend.` : '';
  return (
    <Page
      kicker="Downtime"
      title="An empty seat"
      text={[
        `${pilotOf(state, pilot).name} is dead, and the work is still there. Word gets round, and one morning somebody is waiting by the mechs with a bag.${levels}`,
      ]}
      actions={<Go commands={[command]}>Take on {sheet.name}</Go>}
    >
      <NewPilot
        pack={pack}
        sheet={sheet}
        others={others}
        limits={newPilotLimits(pack, state.stock)}
        fault={recruitRefusal(scene, command)}
        onChange={set}
        onDeal={() => set(deal(randomId()))}
      />
    </Page>
  );
}
