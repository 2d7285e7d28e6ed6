import type { Side } from '../../../../engine/core/sides';
import type { ActionType } from '../../../../engine/tandem/model/commands';
import type { State } from '../../../../engine/tandem/model/state';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { tandemRules } from '../../../../engine/tandem/rules';
import type { Tandem } from '../../../../engine/tandem/types';
import { namesById } from '../../../../saves/namesakes';
import type { Save } from '../../../../saves/save';
import { grouped, howMany } from '../../../../sim/arithmetic';
import { momentsIn, ownGames } from '../../../../sim/report/games';
import type { PlayedGame, PlayedMatch } from '../../../../sim/report/reporter';
import type { Fielded } from '../../../../sim/report/results';
import { gamesPlayed } from '../figures/games';
import type { Played } from '../figures/played';
import { damageOf, declarationsIn, isToEnemy, outcomes, speedSums, type SpeedSums, uncalled } from '../figures/sums';
import { itemName } from '../names';
import { matchTitle } from '../progress';

/** What one weapon, module or Order did for the crews. */
export interface Use {
  name: string;
  uses: number;
  directHits: number;
  grazes: number;
  dealt: number;
  grazed: number;
  kills: number;
}

/** All that the report keeps of a duel or a mission. Speeds, Actions and uses are the crews' alone. */
export interface GameSummary extends PlayedGame {
  result: Played['result'];
  mode: State['mode'];
  /** The map of a duel, or the number and name of a mission. */
  map: string;
  thinkingMs: number;
  battles: number;
  rounds: number;
  tieWinner: Side;
  score: [number, number];
  leads: number[];
  firstLoss: Side | null;
  /** Each `met` its end. */
  chassis: Fielded[];
  /** Each copy that was bought, which `met` its call. */
  orders: Fielded[];
  speeds: SpeedSums[];
  actions: Partial<Record<ActionType, number>>;
  uses: Use[];
}

function usesOf(pack: Pack, game: Played): Use[] {
  const orders = namesById(pack.orders);
  const attacks = game.attacks.filter(({ crew }) => crew !== null);
  const calls = game.calls.filter(({ crew }) => crew !== null);
  const harms = game.harms.filter((harm) => isToEnemy(harm) && harm.by?.crew !== null);
  const useOf = (id: string, isOrder: boolean): Use => {
    const made = isOrder ? [] : attacks.filter(({ weapon }) => weapon === id);
    const done = harms.filter(({ item, cause }) => item === id && (cause === 'order') === isOrder);
    return {
      name: isOrder ? (orders.get(id) ?? id) : itemName(pack, id),
      uses: isOrder ? howMany(calls, ({ order }) => order === id) : made.length,
      directHits: outcomes(made, 'directHit'),
      grazes: outcomes(made, 'graze'),
      dealt: damageOf(done),
      grazed: damageOf(done.filter(({ cause }) => cause === 'graze')),
      kills: howMany(done, ({ destroyed }) => destroyed !== null),
    };
  };
  const strikes = pack.orders.filter(({ effect }) => effect === 'strike');
  return [...pack.weapons.map(({ id }) => useOf(id, false)), ...strikes.map(({ id }) => useOf(id, true))].filter(
    ({ uses }) => uses > 0,
  );
}

function fieldedIn(pack: Pack, game: Played): Pick<GameSummary, 'chassis' | 'orders'> {
  const [chassis, orders] = [namesById(pack.chassis), namesById(pack.orders)];
  const { crews } = game.state;
  return {
    chassis: crews.map(({ side, plan }, crew) => ({
      name: chassis.get(plan.chassis) ?? plan.chassis,
      side,
      met: game.losses.some((loss) => loss.crew === crew),
    })),
    orders: crews.flatMap(({ side }, crew) => {
      const left = uncalled(game, crew);
      return [...grouped(game.fielded[crew]?.orders ?? [], (id) => id)].flatMap(([id, copies]) =>
        copies.map((_, copy) => ({
          name: orders.get(id) ?? id,
          side,
          met: copy >= howMany(left, (each) => each === id),
        })),
      );
    }),
  };
}

function summaryOf(pack: Pack, game: Played): GameSummary {
  const { index, result, decisions, state, fights, ms, losses } = game;
  const standings = fights.flatMap((fight) => fight.standings.slice(1));
  const declared = declarationsIn(game).filter(({ crew }) => crew !== null);
  const actions = grouped(
    declared.flatMap(({ action }) => action ?? []),
    (action) => action,
  );
  const { mode } = state;
  return {
    index,
    result,
    decisions,
    mode,
    map:
      mode === 'duel'
        ? (namesById(pack.maps).get(state.map ?? '') ?? '')
        : `${index + 1}. ${pack.missions[index]?.name ?? ''}`,
    thinkingMs: ms ?? 0,
    battles: fights.length,
    rounds: standings.length,
    tieWinner: fights[0]?.tieWinner ?? 0,
    score: standings.at(-1)?.score ?? [0, 0],
    leads: standings.map(({ score }) => score[0] - score[1]),
    firstLoss: losses[0]?.side ?? null,
    ...fieldedIn(pack, game),
    speeds: speedSums(declared),
    actions: Object.fromEntries([...actions].map(([action, { length }]) => [action, length])),
    uses: usesOf(pack, game),
  };
}

export function playedMatch({ pack, record }: Save<Tandem>): PlayedMatch<GameSummary> {
  const { moments, state } = momentsIn(tandemRules, record, ({ mission, battle }) => ({
    game: mission + 1,
    round: battle?.round ?? 0,
  }));
  const games = ownGames(record, gamesPlayed(pack, record));
  return { staged: false, games: games.map((game) => summaryOf(pack, game)), moments, players: matchTitle(state) };
}
