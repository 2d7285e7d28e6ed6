import { type ReactNode, useState } from 'react';
import { whyClosed } from '../../../../engine/campaign/checks/closed';
import { previewRound, worseOf } from '../../../../engine/campaign/checks/preview';
import { standing } from '../../../../engine/campaign/model/lookup';
import type { Check } from '../../../../engine/campaign/operation/check';
import { title } from '../../../../engine/campaign/pack/terms';
import { percent } from '../../../../saves/words';
import { usePlaybackOf } from '../../../../store/match/hooks';
import { Button } from '../../../../ui/kit/Button';
import { Toggle } from '../../../../ui/kit/Toggle';
import { campaign } from '../../files/game';
import { useStory } from '../../table/story';
import { draftHook, toggled } from '../draft';
import { CostField } from './CostField';
import { Labelled, More } from '../../fields/Labelled';
import { KindField, SkillField, StakesField } from './TermsFields';
import { TextField } from '../../fields/TextField';
import { Panel } from '../Panel';
import panel from '../panel.module.css';
import { BLANK_CHECK, callOf, NO_COST, USUAL_CONSEQUENCE, usualTask } from './call';
import styles from './check.module.css';
import { PilotTerms } from './PilotTerms';

const useCheckDraft = draftHook('check', BLANK_CHECK);

/** N1 to N8. */
export function CheckPanel(): ReactNode {
  const { scene, give } = useStory();
  const { pack, state } = scene;
  const { draft, change, clear } = useCheckDraft();
  const [full, setFull] = useState(false);
  const last = usePlaybackOf(campaign).events.findLast((event) => event.type === 'checkCalled')?.called;
  const { terms, absent } = draft;
  const setTerms = (changed: Check): void => change({ terms: changed });
  const call = callOf(scene, draft);
  const isSingle = terms.kind === 'single';

  function aside(): ReactNode {
    if (whyClosed(state, { task: call.task, approach: null }))
      return (
        <Button onClick={() => give([{ type: 'applyEffects', effects: [{ kind: 'circumstances' }], pilots: [] }])}>
          Circumstances have changed
        </Button>
      );
    if (!isSingle && call.among.length > 0)
      return (
        <output className={styles.odds}>
          Together, <b>{percent(previewRound(scene, { ...call, rounds: [] }).odds.success)}</b> to succeed
        </output>
      );
    if (draft !== BLANK_CHECK) return <Button onClick={clear}>Start afresh</Button>;
    return last && <Button onClick={() => change({ task: last.task, terms: last.terms })}>As last time</Button>;
  }

  return (
    <Panel
      title="Call for a check"
      size="roomy"
      action={isSingle ? 'Call for the check' : 'Call for the challenge'}
      command={call.among.length > 0 ? call : 'Choose at least one pilot to roll.'}
      aside={aside()}
      onGiven={clear}
    >
      <div className={panel.columns}>
        <div className={panel.stack}>
          <div data-first>
            <TextField
              label="What are they trying?"
              limit={title}
              placeholder={usualTask(scene, terms)}
              value={draft.task}
              onChange={(task) => change({ task })}
            />
          </div>
          <Labelled label="Who is there, and what fits">
            <SkillField terms={terms} onChange={setTerms} />
          </Labelled>
          {standing(state).map((id) => (
            <PilotTerms
              key={id}
              scene={scene}
              id={id}
              terms={terms}
              present={!absent.includes(id)}
              full={full}
              onPresence={() => change({ absent: toggled(absent, id) })}
              onChange={setTerms}
            />
          ))}
          <div>
            <Toggle
              label="Backgrounds and kit"
              tip="A background gives 1 Accuracy or 1 Difficulty, and kit that fits gives 1 Accuracy."
              on={full}
              onChange={setFull}
            />
          </div>
        </div>
        <div className={panel.stack}>
          <Labelled label="Who rolls">
            <KindField terms={terms} onChange={setTerms} />
          </Labelled>
          <Labelled label="How hard">
            <StakesField terms={terms} onChange={setTerms} />
          </Labelled>
          <CostField
            pack={pack}
            label="The consequence"
            placeholder={USUAL_CONSEQUENCE}
            value={terms.consequence}
            onChange={(consequence) => setTerms({ ...terms, consequence })}
          />
          {isSingle && (
            <More
              label={
                call.terms.worse ? `If a push fails: ${call.terms.worse.text}` : 'If a push fails, they are rattled too'
              }
            >
              <CostField
                pack={pack}
                label="The worse consequence"
                placeholder={worseOf(call.terms).text}
                value={terms.worse ?? NO_COST}
                onChange={(worse) => setTerms({ ...terms, worse })}
              />
            </More>
          )}
        </div>
      </div>
    </Panel>
  );
}
