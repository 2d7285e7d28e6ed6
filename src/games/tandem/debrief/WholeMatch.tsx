import type { ReactNode } from 'react';
import { SIDES } from '../../../engine/core/sides';
import { sum } from '../../../engine/core/sum';
import { GM, PLAYERS, type State } from '../../../engine/tandem/model/state';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { clock } from '../../../saves/words';
import { howMany } from '../../../sim/arithmetic';
import { Panel, SmallTable } from '../../../ui/debrief/Panels';
import { Section } from '../../../ui/debrief/Section';
import type { Played } from '../words/figures/played';
import { damageOf, harmsBy } from '../words/figures/sums';
import { sideName } from '../words/names';
import { missionName, resultText, stageText } from '../words/progress';

function outcomeText({ state, result }: Played): string {
  if (!result) return 'In play';
  if (state.mode === 'career') return result.winner === PLAYERS ? 'Won' : 'Failed';
  return `${result.winner === null ? 'Drawn' : sideName(state, result.winner)}, ${state.battle?.score.join('\u00a0:\u00a0')}`;
}

/** Every duel of a match or mission of a career, a line each. Pairs of figures are the first side's and the second's. */
export function WholeMatch({ pack, state, games }: { pack: Pack; state: State; games: readonly Played[] }): ReactNode {
  const isDuel = state.mode === 'duel';
  const pairs = `Each pair is ${sideName(state, PLAYERS)} : ${sideName(state, GM)}.`;
  return (
    <Section
      title={isDuel ? 'The match' : 'The career'}
      hint={`${resultText(state) || `${stageText({ pack, state })}.`} ${pairs}`}
    >
      <Panel>
        <SmallTable columns={[isDuel ? 'Duel' : 'Mission', 'Result', 'Rounds', 'Dealt', 'Lost', 'Time']}>
          {games.map((game) => (
            <tr key={game.index}>
              <th scope="row">{isDuel ? `Duel ${game.index + 1}` : missionName({ pack, state: game.state })}</th>
              <td>{outcomeText(game)}</td>
              <td>{sum(game.fights.map(({ standings }) => standings.length - 1))}</td>
              <td>{SIDES.map((side) => damageOf(harmsBy(game, side))).join('\u00a0:\u00a0')}</td>
              <td>{SIDES.map((side) => howMany(game.losses, (loss) => loss.side === side)).join('\u00a0:\u00a0')}</td>
              <td>{game.ms === null ? '·' : clock(game.ms)}</td>
            </tr>
          ))}
        </SmallTable>
      </Panel>
    </Section>
  );
}
