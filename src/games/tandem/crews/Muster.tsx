import type { ReactNode } from 'react';
import { seededDice } from '../../../engine/core/dice';
import { opponent, type Side } from '../../../engine/core/sides';
import { seatedStats } from '../../../engine/tandem/crew/muster';
import type { CommandOf } from '../../../engine/tandem/model/commands';
import type { State } from '../../../engine/tandem/model/state';
import type { ReadyCrew } from '../../../engine/tandem/pack/crewPlan';
import type { Scene } from '../../../engine/tandem/scene';
import { crewSpec } from '../../../engine/tandem/unit/specs';
import { randomId } from '../../../saves/uniqueId';
import { useMatch } from '../../../store/match/hooks';
import { Button } from '../../../ui/kit/Button';
import { Card } from '../../../ui/kit/Card';
import { TeamName } from '../../../ui/kit/TeamName';
import { suggestedMuster } from '../bots/crews';
import { dealOrders } from '../bots/deal';
import { sideName } from '../words/names';
import { Answer } from './Answer';
import { CrewEditor } from './CrewEditor';
import { keepDraft, useDraft } from './drafts';
import { Columns, Interlude } from '../../../ui/story/Interlude';
import { RolledStats } from './RolledStats';
import { RosterMenu } from './RosterMenu';
import { Templates } from './Templates';

type Recruit = CommandOf<'muster'>['crews'][number];

interface RecruitCardProps {
  scene: Scene;
  side: Side;
  title: string;
  rolls: State['rolls'][number];
  crew: Recruit;
  onChange: (crew: Recruit) => void;
}

function RecruitCard({ scene: { pack, state }, side, title, rolls, crew, onChange }: RecruitCardProps): ReactNode {
  const { pilot, operator, pilotRoll } = crew;
  const operatorRoll = opponent(pilotRoll);
  const { prowess, precision } = crewSpec(pack, crew, seatedStats(rolls, pilotRoll), state.level);
  const rolled = {
    pilot: <RolledStats pack={pack} rolled={rolls[pilotRoll]} seat="pilot" stat={prowess} />,
    operator: <RolledStats pack={pack} rolled={rolls[operatorRoll]} seat="operator" stat={precision} />,
  };
  const swap = (): void => onChange({ ...crew, pilot: operator, operator: pilot, pilotRoll: operatorRoll });
  return (
    <Card aria-label={title}>
      <div className="spread">
        <h2 className="minor">{title}</h2>
        <Button small onClick={swap}>
          Swap seats
        </Button>
      </div>
      <CrewEditor
        pack={pack}
        level={state.level}
        side={side}
        plan={crew}
        onChange={onChange}
        under={(seat) => rolled[seat]}
      />
    </Card>
  );
}

/** T1. A side sees its rolls, and then seats its characters and chooses their mechs. */
export function Muster({ scene, side }: { scene: Scene; side: Side }): ReactNode {
  const { pack, state } = scene;
  const [draft, setDraft] = useDraft('muster', scene, side, suggestedMuster);
  const save = useMatch(({ match }) => match.save.id);
  // The seats stay as they are, and the roster's Orders wait at the loadout.
  const callUp = (called: ReadyCrew[]): void => {
    const ready = draft.crews.map((crew, index) => {
      const { orders = dealOrders(pack, state.level, seededDice(randomId()), state.mode), ...plan } =
        called[index] ?? {};
      return { crew: { ...crew, ...plan }, orders };
    });
    setDraft({ ...draft, crews: ready.map(({ crew }) => crew) });
    keepDraft(save, side, state.mission, { type: 'chooseOrders', loadouts: ready.map(({ orders }) => orders) });
  };
  const footer = (
    <>
      <RosterMenu scene={scene} onChoose={callUp} />
      <Button onClick={() => setDraft(suggestedMuster(scene, seededDice(randomId())))}>Suggest others</Button>
      <Answer primary command={draft}>
        Muster these crews
      </Answer>
    </>
  );
  return (
    <Interlude
      side={side}
      title={<TeamName side={side}>{sideName(state, side)}: the muster</TeamName>}
      lead={`A check is a d20 at or under the stat.${state.mode === 'duel' ? ' Both sides have these same rolls.' : ''}`}
      rule="T1"
      footer={footer}
    >
      <Columns>
        {state.rolls.map((rolls, index) => {
          const crew = draft.crews[index];
          const onChange = (changed: Recruit): void => setDraft({ ...draft, crews: draft.crews.with(index, changed) });
          return (
            crew && <RecruitCard key={index} title={`Crew ${index + 1}`} {...{ scene, side, rolls, crew, onChange }} />
          );
        })}
      </Columns>
      <Templates pack={pack} title={`Templates at level ${state.level}`} from={1} to={state.level} />
    </Interlude>
  );
}
