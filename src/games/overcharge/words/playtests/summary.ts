import type { Side } from '../../../../engine/core/sides';
import { battleOf, type State } from '../../../../engine/overcharge/model/state';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { overchargeRules } from '../../../../engine/overcharge/rules';
import type { Overcharge } from '../../../../engine/overcharge/types';
import { namesById } from '../../../../saves/namesakes';
import type { Save } from '../../../../saves/save';
import { grouped, howMany, totalOf } from '../../../../sim/arithmetic';
import { momentsIn, ownGames } from '../../../../sim/report/games';
import type { PlayedGame, PlayedMatch } from '../../../../sim/report/reporter';
import type { Fielded } from '../../../../sim/report/results';
import { gamesPlayed } from '../figures/games';
import { type Use, usesOf } from '../figures/gear';
import type { Played } from '../figures/played';
import { harmsTo, type IsOwn, ofMember, unspentIn } from '../figures/sums';
import { gameNumber, matchTitle } from '../progress';

/** What the game is about, and how to count each in one game. */
export const HAPPENINGS = {
  Overcharge: ({ turns }) => howMany(turns, ({ overcharged }) => overcharged),
  Dodge: ({ shots }) => howMany(shots, ({ dodged }) => dodged),
  Trauma: ({ harms }) => howMany(harms, ({ trauma }) => trauma !== null),
  Reaction: ({ spendings }) => howMany(spendings, ({ action }) => action === 'reaction'),
  'A fall that hurt': ({ harms }) => howMany(harms, ({ cause, amount }) => cause === 'fall' && amount > 0),
  'A pilot’s turn on foot': ({ turns }) => howMany(turns, ({ member, onFoot }) => member !== null && onFoot),
  Rodeo: ({ spendings }) => howMany(spendings, ({ action }) => action === 'rodeo'),
  'A stolen mech': ({ losses }) => howMany(losses, ({ how }) => how === 'taken'),
  Meltdown: ({ losses }) => howMany(losses, ({ how }) => how === 'meltdown'),
} satisfies Record<string, (game: Played) => number>;

/** All that the report keeps of a duel or a battle. Turns, AP, actions and uses are the squads' alone. */
export interface GameSummary extends PlayedGame {
  result: Played['result'];
  mode: State['mode'];
  /** The map of a duel, or the name of a battle. */
  map: string;
  thinkingMs: number;
  rounds: number;
  opener: Side;
  score: [number, number];
  leads: number[];
  firstLoss: Side | null;
  /** A frame `met` its end, a weapon or a system trauma, and a directive its pilot's death. */
  fielded: Record<'frames' | 'weapons' | 'systems' | 'directives', Fielded[]>;
  mechTurns: number;
  overcharges: number;
  happenings: Record<string, number>;
  actions: Record<string, number>;
  ap: Record<string, number>;
  uses: (Omit<Use, 'item' | 'harms' | 'isWeapon'> & { name: string; kills: number })[];
}

const inSquad: IsOwn = (party) => party !== null && party.member !== null;

function fieldedIn(pack: Pack, game: Played): GameSummary['fielded'] {
  const each = (
    list: keyof GameSummary['fielded'],
    of: (build: State['members'][number]['build'], isOwn: IsOwn) => [id: string, met: boolean][],
  ): Fielded[] => {
    const names = namesById(pack[list]);
    return game.state.members.flatMap(({ side, build }, place) =>
      of(build, ofMember(place)).map(([id, met]) => ({ name: names.get(id) ?? id, side, met })),
    );
  };
  /** Of two alike, as many `met` trauma as it took. */
  const gear = (ids: readonly string[], isOwn: IsOwn): [string, boolean][] =>
    ids.map((id, at) => [
      id,
      howMany(harmsTo(game, isOwn), ({ trauma }) => trauma === id) > howMany(ids.slice(0, at), (other) => other === id),
    ]);
  const died = (isOwn: IsOwn): boolean => game.deeds.some((deed) => isOwn(deed) && deed.deed === 'died');
  return {
    frames: each('frames', ({ frame }, isOwn) => [[frame, game.losses.some(isOwn)]]),
    weapons: each('weapons', ({ weapons }, isOwn) => gear(weapons, isOwn)),
    systems: each('systems', ({ systems }, isOwn) => gear(systems, isOwn)),
    directives: each('directives', ({ directive }, isOwn) => (directive === null ? [] : [[directive, died(isOwn)]])),
  };
}

function summaryOf(pack: Pack, game: Played): GameSummary {
  const { index, result, decisions, state, ms, standings, losses } = game;
  const { map, round, lead, score } = battleOf(state);
  const place =
    state.mode === 'duel' ? namesById(pack.maps).get(map) : namesById(pack.battles).get(state.battles[index] ?? '');
  const byAction = [...grouped(game.spendings.filter(inSquad), ({ action }) => action)];
  const weapons = namesById(pack.weapons);
  const turns = game.turns.filter(inSquad);
  return {
    ...{ index, result, decisions, mode: state.mode, map: place ?? '', thinkingMs: ms ?? 0 },
    ...{ rounds: round, opener: lead, score, firstLoss: losses[0]?.side ?? null },
    leads: standings.slice(1).map((each) => each.score[0] - each.score[1]),
    fielded: fieldedIn(pack, game),
    mechTurns: howMany(turns, ({ onFoot, overcharged }) => !onFoot || overcharged),
    overcharges: howMany(turns, ({ overcharged }) => overcharged),
    happenings: Object.fromEntries(Object.entries(HAPPENINGS).map(([name, count]) => [name, count(game)])),
    actions: Object.fromEntries(byAction.map(([action, all]) => [action, all.length])),
    ap: {
      ...Object.fromEntries(byAction.map(([action, all]) => [action, totalOf(all, 'ap')])),
      unspent: unspentIn(game, inSquad),
    },
    uses: usesOf(pack, game, inSquad).flatMap(({ item, isWeapon, harms, ...use }) =>
      isWeapon
        ? { ...use, name: weapons.get(item) ?? item, kills: howMany(harms, ({ felled }) => felled !== null) }
        : [],
    ),
  };
}

export function playedMatch({ pack, record }: Save<Overcharge>): PlayedMatch<GameSummary> {
  const { moments, state } = momentsIn(overchargeRules, record, (now) => ({
    game: gameNumber(now) + 1,
    round: now.battle?.round ?? 0,
  }));
  const games = ownGames(record, gamesPlayed(pack, record)).map((game) => summaryOf(pack, game));
  return { staged: false, games, moments, players: matchTitle(state) };
}
