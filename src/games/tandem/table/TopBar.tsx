import { memo, type ReactNode } from 'react';
import { SIDES } from '../../../engine/core/sides';
import { beaconHolder } from '../../../engine/tandem/flow/battles';
import { mapBoard, type Scene } from '../../../engine/tandem/scene';
import { counted } from '../../../saves/words';
import { Controls } from '../../../ui/table/Controls';
import { Goal, Stakes } from '../../../ui/table/Goal';
import { Round, Score } from '../../../ui/table/Standing';
import { TableBar } from '../../../ui/table/TableBar';
import { sideName } from '../words/names';
import { battleName, roundText, totalScore } from '../words/progress';
import { PLAY_KEYS, REPLAY_KEYS } from './controls';
import { MatchMenu } from './MatchMenu';
import { Briefing, goalWords } from './panel/Briefing';
import type { TableView } from './tableView';

/** T25. */
function Objective({ scene }: { scene: Scene }): ReactNode {
  const goal = goalWords(scene);
  return (
    goal && (
      <Goal {...goal} title={battleName(scene)}>
        <Briefing scene={scene} />
      </Goal>
    )
  );
}

/** T30. */
function Beacon({ scene }: { scene: Scene }): ReactNode {
  const { beaconPoints, killPoints } = scene.pack.numbers.duel;
  const holder = beaconHolder(scene);
  return (
    <Stakes
      text={`The beacon scores ${beaconPoints} a round, and a kill ${counted(killPoints, 'point')}.`}
      holder={holder}
    >
      {holder === null ? 'Nobody holds the beacon' : `${sideName(scene.state, holder)} holds the beacon`}
    </Stakes>
  );
}

export const TopBar = memo(function TopBar({ view, replay }: { view: TableView; replay?: boolean }): ReactNode {
  const { scene, store } = view;
  const { state } = scene;
  const isDuel = state.mode === 'duel';
  const part = state.missions > 1 && `${isDuel ? 'Duel' : 'Mission'} ${state.mission + 1} of ${state.missions}`;
  const place = store.guide
    ? 'Tutorial'
    : state.map === null
      ? battleName(scene)
      : mapBoard(scene.pack, state.map).map.name;
  return (
    <TableBar
      replay={replay}
      controls={<Controls keys={replay ? REPLAY_KEYS : PLAY_KEYS} />}
      menu={<MatchMenu state={state} />}
      over={store.getState().match.state.result !== null}
    >
      <Round round={roundText(state)} aside={part && isDuel ? `${place} · ` : ''}>
        {part && isDuel ? part : place}
      </Round>
      {!state.battle ? <Stakes /> : isDuel ? <Beacon scene={scene} /> : <Objective scene={scene} />}
      {isDuel && <Score names={SIDES.map((side) => sideName(state, side))} score={totalScore(state)} />}
    </TableBar>
  );
});
