import type { ReactNode } from 'react';
import { seededDice } from '../../../engine/core/dice';
import { planAfterMission, storesAfter } from '../../../engine/tandem/crew/refit';
import type { CommandOf } from '../../../engine/tandem/model/commands';
import { PLAYERS } from '../../../engine/tandem/model/state';
import type { Scene } from '../../../engine/tandem/scene';
import { crewSpec } from '../../../engine/tandem/unit/specs';
import { randomId } from '../../../saves/uniqueId';
import { Button } from '../../../ui/kit/Button';
import { Card } from '../../../ui/kit/Card';
import { Remark } from '../../../ui/kit/Remark';
import { suggestedRefit } from '../bots/crews';
import { Answer } from '../crews/Answer';
import { CrewEditor } from '../crews/CrewEditor';
import { useDraft } from '../crews/drafts';
import { Columns, Interlude } from '../../../ui/story/Interlude';
import { SystemLine } from '../crews/SystemLine';
import { STAT_NAMES } from '../words/labels';
import { refitSupply } from './supply';

const asTheyAre = ({ state }: Scene): CommandOf<'refit'> => ({
  type: 'refit',
  crews: state.crews.map(planAfterMission),
});

function Stores({ scene, items }: { scene: Scene; items: readonly string[] }): ReactNode {
  return (
    <Card aria-label="Stores" quiet>
      <h2 className="minor">Stores</h2>
      {items.length === 0 && (
        <p className="muted">Empty. What you remove from a mech is kept here, with any salvage that found no slot.</p>
      )}
      <Columns>
        {items.map((id, index) => (
          <SystemLine key={index} pack={scene.pack} id={id} side={PLAYERS} />
        ))}
      </Columns>
    </Card>
  );
}

/** T27. Additions, salvage and replacements, before the next mission. */
export function Refit({ scene, onBack }: { scene: Scene; onBack: () => void }): ReactNode {
  const { pack, state } = scene;
  const [draft, setDraft] = useDraft('refit', scene, PLAYERS, asTheyAre);
  const plans = draft.crews;
  const suggest = (): void => {
    const fitted = suggestedRefit(scene, seededDice(randomId())).crews;
    const crews = plans.map((plan, id) => {
      const { chassis, additions, custom } = fitted[id] ?? plan;
      // A replacement that was chosen stays, with nothing on it that was meant for another chassis.
      return { ...plan, additions: chassis === plan.chassis ? additions : [], custom };
    });
    setDraft({ ...draft, crews });
  };
  const footer = (
    <>
      <Button onClick={onBack}>Back</Button>
      <Button onClick={() => setDraft(asTheyAre(scene))}>Start again</Button>
      <Button onClick={suggest}>Suggest a refit</Button>
      <Answer primary command={draft}>
        Finish the refit
      </Answer>
    </>
  );
  return (
    <Interlude
      side={PLAYERS}
      title="The refit"
      lead={`Every mech is made whole for ${pack.missions[state.mission + 1]?.name ?? 'the next mission'}.`}
      rule="T27"
      footer={footer}
    >
      <Columns>
        {state.crews.map((crew, id) => {
          const plan = plans[id] ?? crew.plan;
          const { prowess, precision } = crewSpec(pack, plan, crew, state.level);
          return (
            <Card key={id} aria-label={`Crew ${id + 1}`}>
              <h2 className="minor">
                Crew {id + 1} <span className="muted">· level {state.level}</span>
              </h2>
              <CrewEditor
                pack={pack}
                level={state.level}
                side={PLAYERS}
                plan={plan}
                onChange={(changed) => setDraft({ ...draft, crews: plans.with(id, changed) })}
                supply={refitSupply(scene, plans, crew, id)}
                chassisFixed={!crew.lost}
                under={(seat) => (
                  <>
                    {STAT_NAMES[seat]} <b>{seat === 'pilot' ? prowess : precision}</b>
                  </>
                )}
              >
                {crew.lost && (
                  <Remark tone="note">Their mech was lost with all its additions. Choose its replacement.</Remark>
                )}
              </CrewEditor>
            </Card>
          );
        })}
      </Columns>
      <Stores scene={scene} items={storesAfter(state, plans) ?? state.stores} />
    </Interlude>
  );
}
