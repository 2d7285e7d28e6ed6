import type { ReactNode } from 'react';
import { fullHp } from '../../../engine/campaign/company/stats';
import type { Command } from '../../../engine/campaign/model/commands';
import { missionTitle } from '../../../engine/campaign/model/lookup';
import { counted } from '../../../saves/words';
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
  const [drafts, change] = useDrafts();
  const levels = allLevels(scene, drafts.levels);
  const items = nextStock(scene, drafts.stock);
  const commands: Command[] = [
    ...talkCommands(drafts.talk),
    ...levels,
    ...(items.length > 0 ? [{ type: 'addStock', items } as const] : []),
    { type: 'goOn' },
  ];
  const isOwed = levels.length + items.length > 0;
  const hp = fullHp(pack, state.level);
  const growth =
    levels.length === 0
      ? `The company stands at level ${state.level}.`
      : `Win or lose, everyone has learned something: a trigger and a mech skill.${hp > fullHp(pack, state.level - 1) ? ` Full HP rises to ${hp}.` : ''}`;
  return (
    <Page
      wide
      drawing={state.briefing?.drawing}
      kicker={`${missionTitle(state)} · ${state.missions.at(-1)?.won ? 'won' : 'lost'}`}
      title="Debrief"
      text={[
        `${growth}${items.length > 0 ? ` The stock grows by ${counted(items.length, 'item')}.` : ''}${isOwed ? ' All is chosen below, and yours to change.' : ''}`,
      ]}
      actions={
        <Go commands={commands} onGiven={() => change({ talk: '', stock: null, levels: {} })}>
          {isOwed ? 'Take these, and on to downtime' : 'On to downtime'}
        </Go>
      }
    >
      <Levels />
      <Stock bundled />
      <Talk title="Talk it over" prompt="What went well? Who owes whom a drink? What will you not put in the report?" />
    </Page>
  );
}
