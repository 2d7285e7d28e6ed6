import { buildFaults, teamFault } from '../build/legality';
import { playerOf } from '../model/lookup';
import { present } from '../../core/inconsistency';
import { type Refusal, refuse } from '../../core/refusal';
import type { Player, TeamPick } from '../model/terms';
import type { Side } from '../../core/sides';
import type { Build } from '../pack/buildSchema';
import { TEAM_SIZE } from '../pack/build';
import { emit, type Play, type Scene } from '../scene';
import { fieldTeams } from './fielding';
import { comingMap } from './match';

/** J2. The roster with a pick's loads changed. */
export function reloaded(roster: readonly Build[], changes: TeamPick['loads']): Build[] {
  return roster.map((build, place) => {
    if (changes.length === 0) return build;
    const loads = { ...build.loads };
    for (const { weapon, load } of changes.filter(({ mech }) => mech === place)) {
      if (load === null) delete loads[weapon];
      else loads[weapon] = load;
    }
    return { ...build, loads };
  });
}

/** I1, J2. Any three of four differ from the last game's by one swap at most. */
export function pickRefusal({ pack, state }: Scene, side: Side, { team, loads }: TeamPick): Refusal | null {
  if (new Set(team).size !== TEAM_SIZE) return refuse('notThree', 'I1', 'A team is three different mechs.');
  if (loads.length > 0 && state.results.length === 0)
    return refuse('loadsFixed', 'J2', 'Loads change only between games.');
  const roster = reloaded(playerOf(state, side).roster, loads);
  return roster.flatMap((build) => buildFaults(pack, build))[0] ?? teamFault(pack, roster, team);
}

/** I2. */
function rollOff(play: Play): void {
  const rolls: [number, number][] = [];
  for (;;) {
    const [first, second] = [play.dice.roll(6, 'rollOff'), play.dice.roll(6, 'rollOff')];
    rolls.push([first, second]);
    if (first !== second) return emit(play, { type: 'rolledOff', rolls, winner: first > second ? 0 : 1 });
  }
}

/** I1, D3. Both teams are shown at once, and that settles which Abilities work. */
export function revealTeams(play: Play): void {
  const { state } = play;
  const pickOf = (side: Side): TeamPick =>
    present(state.picks[side] === 'hidden' ? null : state.picks[side], 'pick to reveal');
  const refitted = (side: Side): Player => {
    const { name, roster } = playerOf(state, side);
    return { name, roster: reloaded(roster, pickOf(side).loads) };
  };
  const players: [Player, Player] = [refitted(0), refitted(1)];
  const mechs = fieldTeams(play.pack, players, (side) => pickOf(side).team);
  emit(play, { type: 'teamsRevealed', map: comingMap(state), players, mechs });
  rollOff(play);
}
