import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import { battleOf, SQUAD } from '../../../engine/overcharge/model/state';
import type { Scene } from '../../../engine/overcharge/scene';
import { clock } from '../../../saves/words';
import { howMany } from '../../../sim/arithmetic';
import { Panel, SmallTable } from '../../../ui/debrief/Panels';
import { Section } from '../../../ui/debrief/Section';
import type { Played } from '../words/figures/played';
import { damageOf, harmsBy, ofSide } from '../words/figures/sums';
import { sideName } from '../words/names';
import { battleName, resultText, stageText } from '../words/progress';

const pair = (figure: (side: Side) => number): string => `${figure(0)}\u00a0:\u00a0${figure(1)}`;

function winnerOf({ state, result }: Played): string {
  if (!result) return 'In play';
  if (state.mode === 'sortie') return result.winner === SQUAD ? 'Won' : 'Lost';
  return result.winner === null ? 'Drawn' : sideName(state, result.winner);
}

/** Every duel of a match or battle of a sortie, a line each. */
export function WholeMatch({ scene, games }: { scene: Scene; games: readonly Played[] }): ReactNode {
  const { state } = scene;
  const isDuel = state.mode === 'duel';
  const columns: Record<string, (game: Played) => string | number> = {
    Result: winnerOf,
    ...(isDuel
      ? { Score: (game: Played) => pair((side) => battleOf(game.state).score[side]) }
      : { Repairs: ({ repairs }: Played) => repairs || '·' }),
    Dealt: (game) => pair((side) => damageOf(harmsBy(game, side))),
    Lost: ({ losses }) => pair((side) => howMany(losses, ofSide(side))),
    Time: ({ ms }) => (ms === null ? '·' : clock(ms)),
  };
  const hint = `${resultText(state) || `${stageText(scene)}.`} Each pair is ${sideName(state, 0)} : ${sideName(state, 1)}.${isDuel ? '' : ' Repairs are those made before a battle.'}`;
  return (
    <Section title={isDuel ? 'The match' : 'The sortie'} hint={hint}>
      <Panel>
        <SmallTable columns={[isDuel ? 'Duel' : 'Battle', ...Object.keys(columns)]}>
          {games.map((game) => (
            <tr key={game.index}>
              <th scope="row">{isDuel ? `Duel ${game.index + 1}` : battleName(scene, game.index)}</th>
              {Object.entries(columns).map(([name, cell]) => (
                <td key={name}>{cell(game)}</td>
              ))}
            </tr>
          ))}
        </SmallTable>
      </Panel>
    </Section>
  );
}
