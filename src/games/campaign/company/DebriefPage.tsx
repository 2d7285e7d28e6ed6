import type { ReactNode } from 'react';
import { fullHp } from '../../../engine/campaign/company/stats';
import type { Command } from '../../../engine/campaign/model/commands';
import { missionTitle } from '../../../engine/campaign/model/lookup';
import { Go } from '../table/Go';
import { Page } from '../table/Page';
import { useStory } from '../table/story';
import { useDrafts } from './drafts';
import { Levels } from './growth/Levels';
import { Stock } from './growth/Stock';
import { allLevels, nextStock } from './growth/suggestions';
import { Talk, talkCommands } from './Talk';

export default function DebriefPage(): ReactNode {
  const { scene } = useStory();
  const { pack, state } = scene;
  const [drafts] = useDrafts();
  const levels = allLevels(scene, drafts.levels);
  const items = nextStock(scene, drafts.stock);
  const commands: Command[] = [
    ...talkCommands(drafts.talk),
    ...levels,
    ...(items.length > 0 ? [{ type: 'addStock', items } as const] : []),
    { type: 'goOn' },
  ];
  const hp = fullHp(pack, state.level);
  const growth =
    levels.length === 0
      ? `The company stands at LL${state.level}.`
      : `Win or lose, everyone has learned something: a trigger and a mech skill${hp > fullHp(pack, state.level - 1) ? `, and how to last to ${hp} HP` : ''}. What suits each is chosen already.`;
  return (
    <Page
      wide
      drawing={state.briefing?.drawing}
      kicker={`Debrief: ${missionTitle(state)}`}
      title={state.missions.at(-1)?.won ? 'The mission is won' : 'The mission has failed'}
      text={[growth]}
      actions={
        <Go commands={commands}>
          {levels.length + items.length > 0 ? 'Take these, and on to downtime' : 'On to downtime'}
        </Go>
      }
    >
      <Levels />
      <Stock bundled />
      <Talk title="Talk it over" prompt="What went well? Who owes whom a drink? What will you not put in the report?" />
    </Page>
  );
}
