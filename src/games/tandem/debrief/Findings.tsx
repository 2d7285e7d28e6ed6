import type { ReactNode } from 'react';
import { opponent } from '../../../engine/core/sides';
import { PLAYERS } from '../../../engine/tandem/model/state';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { capitalise } from '../../../engine/core/text';
import { clock, counted } from '../../../saves/words';
import { Verdict } from '../../../ui/debrief/Verdict';
import { TeamName } from '../../../ui/kit/TeamName';
import { Face } from '../art/Face';
import { ItemIcon } from '../art/ItemIcon';
import { MechPortrait } from '../art/MechFigure';
import { type Finding, findingsOf } from '../words/figures/findings';
import type { Played } from '../words/figures/played';
import { sideName } from '../words/names';
import { battleOutcome, missionName, roundText } from '../words/progress';

interface FindingsProps {
  pack: Pack;
  game: Played;
}

function headline({ state, result }: Played): ReactNode {
  if (!result) return state.mode === 'duel' ? `Still in play, at ${state.battle?.score.join(' : ')}` : 'Still in play';
  const { winner } = result;
  if (winner === null) return 'A drawn duel';
  const mission = winner === PLAYERS ? 'Mission won' : 'Mission failed';
  return <TeamName side={winner}>{state.mode === 'duel' ? `${sideName(state, winner)} wins` : mission}</TeamName>;
}

function reasonText({ state, result, fights }: Played): string | null {
  if (!result) return null;
  const winner = result.winner ?? 0;
  const [won = 0, lost = 0] = [state.battle?.score[winner], state.battle?.score[opponent(winner)]];
  const ending = fights.at(-1)?.ending;
  return {
    conceded: `${sideName(state, opponent(winner))} conceded`,
    mission: ending ? capitalise(battleOutcome(ending)) : null,
    score: `${counted(won, 'point')} to ${lost}`,
    metalShare: `${counted(won, 'point')} each, and the greater share of Metal left`,
    draw: `${counted(won, 'point')} each, and equal shares of Metal`,
  }[result.reason];
}

function Picture({ pack, game, finding: { picture, side } }: FindingsProps & { finding: Finding }): ReactNode {
  if ('item' in picture) return <ItemIcon pack={pack} id={picture.item} order={picture.order} side={side} />;
  const { crew, seat } = picture;
  const [plan, spec] = [game.state.crews[crew]?.plan, game.fielded[crew]?.spec];
  if (seat) return plan && <Face face={plan[seat].face} seat={seat} side={side} />;
  return spec && <MechPortrait pack={pack} spec={spec} side={side} />;
}

/** The result, and the choices behind it. */
export function Findings({ pack, game }: FindingsProps): ReactNode {
  const { state, fights, ms } = game;
  const facts = [
    reasonText(game),
    state.mode === 'career' && missionName({ pack, state }),
    fights.at(-1)?.name ?? null,
    roundText(state),
    ms && `${clock(ms)} played`,
  ];
  const findings = findingsOf(pack, game).map((finding) => ({
    ...finding,
    picture: <Picture pack={pack} game={game} finding={finding} />,
  }));
  return (
    <Verdict
      headline={headline(game)}
      facts={[...new Set(facts)]}
      findings={findings}
      otherwise="Nothing has stood out yet."
    />
  );
}
