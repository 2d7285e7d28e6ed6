import { opponent, type Side } from '../../../../engine/core/sides';
import { sum } from '../../../../engine/core/sum';
import { PLAYERS } from '../../../../engine/tandem/model/state';
import type { Seat } from '../../../../engine/tandem/pack/terms';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { counted } from '../../../../saves/words';
import { grouped, howMany, most } from '../../../../sim/arithmetic';
import { SPEED_NAMES } from '../labels';
import { characterName, crewName, orderName, sideName } from '../names';
import type { Party, Played } from './played';
import { damageOf, declarationsIn, harmsBy, speedSums, uncalled, victimsText } from './sums';
import { damagePerPoint } from './swings';

/** A choice that stood out, with the figures that say so. */
export interface Finding {
  title: string;
  subject: string;
  picture: { item: string; order: boolean } | { crew: number; seat: Seat | null };
  side: Side;
  owner: string;
  text: string;
}

type Finder = (pack: Pack, game: Played, side: Side) => Finding | null;

const ownerOf = ({ state }: Played, { crew, kind }: Party): string => (crew === null ? kind : crewName(state, crew));
const crewsOf = ({ state }: Played, side: Side): number[] =>
  state.crews.flatMap((crew, place) => (crew.side === side ? [place] : []));

const aboutMech = (game: Played, crew: number, side: Side): Omit<Finding, 'title' | 'text'> => ({
  subject: game.fielded[crew]?.spec.name ?? '',
  picture: { crew, seat: null },
  side,
  owner: crewName(game.state, crew),
});

/** A kill weighs as it does in the lead. */
const hardestHitter: Finder = (pack, game, side) => {
  const all = harmsBy(game, side);
  const groups = [
    ...grouped(
      all.filter(({ item }) => item !== null),
      ({ by, source }) => `${by?.crew ?? by?.kind} ${source}`,
    ).values(),
  ];
  const best = most(
    groups,
    (harms) => damageOf(harms) + damagePerPoint(pack) * howMany(harms, ({ destroyed }) => destroyed !== null),
  );
  const { by, item, source = '', cause } = best?.[0] ?? {};
  if (!best || !by || !item) return null;
  const victims = victimsText(best);
  const text = `Dealt ${damageOf(best)} of its side’s ${damageOf(all)} damage${victims && `, and destroyed ${victims}`}.`;
  return {
    title: 'Hit hardest',
    subject: source,
    picture: { item, order: cause === 'order' },
    side,
    owner: ownerOf(game, by),
    text,
  };
};

const beaconHolder: Finder = (_, game, side) => {
  const rounds = (crew: number): number => howMany(game.holders, (holder) => holder === crew);
  const crew = most(crewsOf(game, side), rounds);
  if (crew === undefined) return null;
  return {
    title: 'Held the beacon',
    ...aboutMech(game, crew, side),
    text: `Stood at the beacon as it scored in ${counted(rounds(crew), 'round')}.`,
  };
};

/** The character and speed whose turns dealt most. */
const bestDeclaration: Finder = (_, game, side) => {
  const own = declarationsIn(game).filter((each) => each.side === side && each.crew !== null);
  const all = [...grouped(own, ({ unit, seat }) => `${unit} ${seat}`).values()].flatMap((turns) =>
    speedSums(turns).flatMap((sums) => (turns[0] ? [{ ...sums, actor: turns[0] }] : [])),
  );
  const best = most(all, ({ dealt }) => dealt);
  if (!best) return null;
  const { speed, declared, dealt, actor } = best;
  return {
    title: 'The speed that paid',
    subject: SPEED_NAMES[speed],
    picture: { crew: actor.unit, seat: actor.seat },
    side,
    owner: characterName(game.state, actor),
    text: `Declared it ${declared === 1 ? 'once' : `${declared} times`}, and dealt ${dealt} damage on ${declared === 1 ? 'that turn' : 'those turns'}.`,
  };
};

const ranDry: Finder = (_, game, side) => {
  const burnt = (crew: number): number =>
    damageOf(game.harms.filter(({ to, cause }) => to.crew === crew && cause === 'noHeat'));
  const crew = most(crewsOf(game, side), burnt);
  if (crew === undefined || burnt(crew) < 2) return null;
  return {
    title: 'Ran dry',
    ...aboutMech(game, crew, side),
    text: `Spent all its Heat, and took ${burnt(crew)} damage for it.`,
  };
};

const firstToFall: Finder = (_, game, side) => {
  const loss = game.losses.find((each) => each.side === side && each.crew !== null);
  if (!loss || loss.crew === null) return null;
  const blow = game.harms.find(({ to, destroyed }) => to.crew === loss.crew && destroyed !== null);
  const cause = blow?.round === loss.round ? blow.source : 'its own hand';
  return {
    title: 'Fell first',
    ...aboutMech(game, loss.crew, side),
    text: `Destroyed in round ${loss.round} (${cause}).`,
  };
};

const leftInHand: Finder = (pack, game, side) => {
  const left = crewsOf(game, side).flatMap((crew) => uncalled(game, crew));
  const item = most(left, (order) => howMany(left, (each) => each === order));
  if (item === undefined || !game.result) return null;
  const text = `${counted(left.length, 'Order')} that the side bought went uncalled.`;
  return {
    title: 'Left in hand',
    subject: orderName(pack, item),
    picture: { item, order: true },
    side,
    owner: sideName(game.state, side),
    text,
  };
};

/**
 * Two strengths and a weakness. In a duel they are the winner's, or the leader's, and the other side's. A mission's are
 * all about the crews, and the weakness is what hit them hardest if they have no other.
 */
export function findingsOf(pack: Pack, game: Played): Finding[] {
  const isDuel = game.state.mode === 'duel';
  const [first = 0, second = 0] = game.state.battle?.score ?? [];
  const lead = first - second || sum(game.swings.map(({ swing }) => swing));
  const strong = isDuel ? (game.result?.winner ?? (lead >= 0 ? 0 : 1)) : PLAYERS;
  const found = (finders: Finder[], side: Side): Finding[] => finders.flatMap((find) => find(pack, game, side) ?? []);
  const strengths = found([beaconHolder, hardestHitter, bestDeclaration], strong).slice(0, 2);
  const weaknesses = found([ranDry, firstToFall], isDuel ? opponent(strong) : strong);
  const threats = found([hardestHitter], opponent(strong)).map((finding) => ({
    ...finding,
    title: 'Hit back hardest',
  }));
  const rest = isDuel ? [...found([leftInHand], opponent(strong)), ...threats] : threats;
  return [...strengths, ...weaknesses, ...rest].slice(0, strengths.length + 1);
}
