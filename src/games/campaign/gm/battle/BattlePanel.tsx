import type { ReactNode } from 'react';
import { prose, title } from '../../../../engine/campaign/pack/terms';
import { name } from '../../../../engine/core/fields';
import { present } from '../../../../engine/core/inconsistency';
import { mapBar } from '../../../../engine/ironsprue/pack/playableMaps';
import { Choices } from '../../../../ui/kit/Choices';
import { END_CHOICES } from '../../table/muster/ends';
import { useStory } from '../../table/story';
import { draftHook } from '../draft';
import { DrawingField } from '../../fields/DrawingField';
import { Labelled, Line, More } from '../../fields/Labelled';
import { Pick } from '../../fields/Pick';
import { TextField } from '../../fields/TextField';
import { Panel } from '../Panel';
import panel from '../panel.module.css';
import { Forces } from './Forces';
import { GoalFields } from './GoalFields';
import { Ground } from './Ground';
import { useMaps, useRecruits } from './offers';
import { BLANK_BATTLE, planFrom, USUAL_ENEMY, usualTitle } from './plan';

const useBattleDraft = draftHook('battle', BLANK_BATTLE);

/** N19, N25. The force and the ground are kept for the next battle, or for this one if it is called off. */
export default function BattlePanel(): ReactNode {
  const { scene } = useStory();
  const { draft, change } = useBattleDraft();
  const { rosters, recruits } = useRecruits(scene.pack);
  const maps = [...useMaps(scene.pack)];
  const [label, map] = present(maps.find(([each]) => each === draft.map) ?? maps[0], 'map');
  const plan = planFrom(scene, draft, recruits, map);
  const fields = { scene, draft, plan, recruits, change };
  const wanting = plan.enemy.mechs.length === 0 ? 'Give the enemy at least one mech.' : mapBar(scene.pack.table, map);
  return (
    <Panel
      title="Call a battle"
      size="wide"
      action="Call the battle"
      command={wanting ?? { type: 'callBattle', plan }}
      aside={
        <span className={wanting ? 'bad' : 'muted'}>
          {wanting ?? 'On the next page you choose whether you or a bot will play the enemy.'}
        </span>
      }
      onGiven={() => change({ title: '', text: '', drawing: undefined })}
    >
      <div className={panel.columns}>
        <div className={panel.stack}>
          <Forces {...fields} rosters={rosters} />
          <GoalFields {...fields} />
          <TextField
            label="What the battle is called"
            limit={title}
            placeholder={usualTitle(map)}
            value={draft.title}
            onChange={(typed) => change({ title: typed })}
          />
          <More label="Set the scene">
            <TextField
              label="Who the enemy are"
              limit={name}
              placeholder={USUAL_ENEMY}
              value={draft.enemyName}
              onChange={(enemyName) => change({ enemyName })}
            />
            <TextField
              label="How it begins"
              rows={2}
              limit={prose}
              value={draft.text}
              onChange={(text) => change({ text })}
            />
            <DrawingField value={draft.drawing} onChange={(drawing) => change({ drawing })} />
          </More>
        </div>
        <div className={panel.stack}>
          <Labelled label="The ground">
            <Line>
              <Pick
                label="Map"
                choices={maps.map(([each]) => ({ value: each, label: each }))}
                value={label}
                onChoose={(chosen) => change({ map: chosen })}
              />
              <Choices
                label="The company’s end"
                choices={END_CHOICES}
                value={draft.end}
                onChoose={(end) => change({ end, areas: {} })}
              />
            </Line>
          </Labelled>
          <Ground {...fields} />
        </div>
      </div>
    </Panel>
  );
}
