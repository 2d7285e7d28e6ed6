import type { ReactNode } from 'react';
import { isBetweenMissions } from '../../../engine/campaign/model/lookup';
import { prose, title } from '../../../engine/campaign/pack/terms';
import { counted } from '../../../saves/words';
import { Choices } from '../../../ui/kit/Choices';
import { RuleLink } from '../../../ui/kit/RuleLink';
import { useStory } from '../table/story';
import { draftHook, pageText, typedOr } from './draft';
import { Labelled } from '../fields/Labelled';
import { TextField } from '../fields/TextField';
import { Panel } from './Panel';

const useMissionDraft = draftHook('mission end', { all: false, won: true, longDowntime: false });
const useEndingDraft = draftHook('ending', { title: '', text: '' });

const WHAT = [
  { value: false, label: 'This mission' },
  { value: true, label: 'The whole campaign' },
];
const VERDICTS = [
  { value: true, label: 'Won' },
  { value: false, label: 'Lost' },
];
const UNTITLED = 'The company stands down';

/** N18, N20. */
export function EndPanel(): ReactNode {
  const { pack, state } = useStory().scene;
  const [mission, ending] = [useMissionDraft(), useEndingDraft()];
  const { won, longDowntime } = mission.draft;
  const isBetween = isBetweenMissions(state);
  const all = isBetween || mission.draft.all;
  const { actions, longActions } = pack.numbers.downtime;
  const downtimes = [
    { value: false, label: `Short: ${counted(actions, 'action')} each` },
    { value: true, label: `Long: ${counted(longActions, 'action')} each` },
  ];
  return (
    <Panel
      title="Bring it to an end"
      action={all ? 'End the campaign' : 'End the mission'}
      command={
        all
          ? { type: 'endCampaign', title: typedOr(ending.draft.title, UNTITLED), text: pageText(ending.draft.text) }
          : { type: 'endMission', won, longDowntime }
      }
      onGiven={mission.clear}
    >
      {!isBetween && (
        <Choices label="What ends" choices={WHAT} value={all} onChoose={(value) => mission.change({ all: value })} />
      )}
      {all ? (
        <>
          <TextField
            label="The last page’s title"
            limit={title}
            placeholder={UNTITLED}
            value={ending.draft.title}
            onChange={(text) => ending.change({ title: text })}
          />
          <TextField
            label="What becomes of them"
            rows={5}
            limit={prose}
            value={ending.draft.text}
            onChange={(text) => ending.change({ text })}
          />
        </>
      ) : (
        <>
          {state.briefing && <p className="lead">{state.briefing.stakes}</p>}
          <Labelled label="The mission is">
            <Choices
              label="The mission is"
              choices={VERDICTS}
              value={won}
              onChoose={(value) => mission.change({ won: value })}
            />
          </Labelled>
          <Labelled label="The downtime after it">
            <Choices
              label="Downtime"
              choices={downtimes}
              value={longDowntime}
              onChoose={(value) => mission.change({ longDowntime: value })}
            />
          </Labelled>
          <p className="muted">
            Won or lost, every pilot gains a level, and this mission’s reserves are gone. <RuleLink rule="N18" />
          </p>
        </>
      )}
    </Panel>
  );
}
