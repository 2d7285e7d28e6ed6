import type { ReactNode } from 'react';
import { battleOf, unitOf } from '../../../engine/overcharge/model/state';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { clock } from '../../../saves/words';
import { Verdict } from '../../../ui/debrief/Verdict';
import { TeamName } from '../../../ui/kit/TeamName';
import { ItemIcon } from '../art/ItemIcon';
import { Portrait } from '../art/Portrait';
import { findingsOf } from '../words/figures/findings';
import type { Played } from '../words/figures/played';
import { headlineOf, reasonOf } from '../words/figures/verdict';
import { goalProgress } from '../words/ground';
import { battleName, mapName, roundText } from '../words/progress';

/** The result, and the choices behind it. */
export function Findings({ pack, game }: { pack: Pack; game: Played }): ReactNode {
  const { state, ms, index } = game;
  const { goal, map } = battleOf(state);
  const [winner, headline] = [game.result?.winner ?? null, headlineOf(game)];
  const findings = findingsOf(pack, game).map(({ picture, ...finding }) => ({
    ...finding,
    picture:
      typeof picture === 'string' ? (
        <ItemIcon pack={pack} id={picture} side={finding.side} />
      ) : (
        <Portrait pack={pack} spec={unitOf(state, picture).spec} side={finding.side} />
      ),
  }));
  return (
    <Verdict
      headline={winner === null ? headline : <TeamName side={winner}>{headline}</TeamName>}
      facts={[
        reasonOf(game),
        goal ? battleName({ pack, state }, index) : mapName({ pack, state }, map),
        goal && goalProgress(goal, goal.progress),
        roundText(state),
        ms && `${clock(ms)} played`,
      ]}
      findings={findings}
      otherwise="Nothing has stood out yet."
    />
  );
}
