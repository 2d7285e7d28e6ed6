import type { ReactNode } from 'react';
import { opponent, type Side } from '../../../engine/core/sides';
import { crewsOf } from '../../../engine/tandem/crew/muster';
import { unitOf } from '../../../engine/tandem/model/state';
import { itemOf } from '../../../engine/tandem/pack/lookup';
import type { Scene } from '../../../engine/tandem/scene';
import { counted } from '../../../saves/words';
import { Remark } from '../../../ui/kit/Remark';
import { TeamName } from '../../../ui/kit/TeamName';
import { MapThumb } from '../board/MapThumb';
import { Story } from '../../../ui/story/Story';
import { sideName } from '../words/names';
import { CrewLine } from './CrewLine';
import { OrderHand } from './OrderHand';

/** T30. The duel that a side chooses Orders for: the first one's result, the map, the scoring and the other side. */
export function DuelBrief({ scene, side }: { scene: Scene; side: Side }): ReactNode {
  const { pack, state } = scene;
  const map = itemOf(pack, 'maps', state.map ?? '');
  const { rounds, beaconPoints, killPoints } = pack.numbers.duel;
  const [first] = state.duelResults;
  const other = opponent(side);
  return (
    <Story kicker={state.missions > 1 ? `Duel ${state.mission + 1} of ${state.missions}` : 'Duel'} title={map.name}>
      {first && (
        <Remark tone="note">
          <b>
            The first duel ended {sideName(state, 0)} {first.score[0]}, {sideName(state, 1)} {first.score[1]}.
          </b>{' '}
          Those points carry over. The sides swap ends, and {sideName(state, opponent(first.tieWinner))} now wins ties.
        </Remark>
      )}
      <MapThumb map={map} />
      <p>
        {counted(rounds, 'round')}. The beacon scores {beaconPoints} a round for a side that is alone at it, and each
        enemy mech lost scores {killPoints}.{' '}
        {pack.options.markedInDuels && 'An Order that does damage is marked, and lands in the next round.'}
      </p>
      <h3>
        <TeamName side={other}>Against {sideName(state, other)}</TeamName>
      </h3>
      {crewsOf(state, other).map((id) => (
        <CrewLine key={id} scene={scene} id={id}>
          {!state.toChoose.includes(other) && <OrderHand pack={pack} side={other} orders={unitOf(state, id).orders} />}
        </CrewLine>
      ))}
    </Story>
  );
}
