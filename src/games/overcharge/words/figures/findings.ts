import { opponent, type Side } from '../../../../engine/core/sides';
import { battleOf, SQUAD } from '../../../../engine/overcharge/model/state';
import type { UnitId } from '../../../../engine/overcharge/model/terms';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { counted, listed } from '../../../../saves/words';
import { grouped, howMany, most, totalOf } from '../../../../sim/arithmetic';
import { itemName, unitName } from '../names';
import type { Party, Played } from './played';
import { damageOf, harmsBy, harmsTo, type IsOwn, ofMember, stoppedBy, unspentIn, victimsText } from './sums';
import { damagePerPoint } from './swings';

/** A choice that stood out, with the figures that say so. Its picture is of an item, by ID, or of a unit. */
interface Finding {
  title: string;
  subject: string;
  picture: string | UnitId;
  side: Side;
  owner: string;
  text: string;
}

type Finder = (game: Played, side: Side, pack: Pack) => Finding | null;

/** Finds the member of a side who measures most, if they reach the `least` that is worth telling. */
const amongMembers =
  (
    title: string,
    least: number,
    measure: (game: Played, isOwn: IsOwn) => number,
    tell: (game: Played, isOwn: IsOwn, figure: number) => string,
    about: 'mech' | 'pilot' = 'mech',
  ): Finder =>
  (game, side) => {
    const { state } = game;
    const own = [...state.members.entries()].filter(([, member]) => member.side === side);
    const best = most(own, ([place]) => measure(game, ofMember(place)));
    if (!best) return null;
    const [isOwn, member] = [ofMember(best[0]), best[1]];
    const figure = measure(game, isOwn);
    if (figure < least) return null;
    const [subject, owner] = [
      unitName(state, member[about]),
      unitName(state, about === 'mech' ? member.pilot : member.mech),
    ];
    return { title, subject, owner, picture: member[about], side, text: tell(game, isOwn, figure) };
  };

const timesText = (times: number): string => (times === 1 ? 'once' : times === 2 ? 'twice' : `${times} times`);

const heldTerminals = amongMembers(
  'Took the terminals',
  2,
  ({ deeds }, isOwn) => totalOf(deeds.filter(isOwn), 'held'),
  ({ deeds }, isOwn, held) => {
    const taken = deeds.filter((each) => isOwn(each) && each.deed === 'terminal');
    const onFoot = howMany(taken, (each) => each.onFoot);
    const how = onFoot === 0 ? '' : onFoot === taken.length ? ' on foot' : `, ${onFoot} of them on foot`;
    return `Took ${counted(taken.length, 'terminal')}${how}, which counted ${timesText(held)} as rounds ended.`;
  },
  'pilot',
);

const servedTheGoal = amongMembers(
  'Served the goal',
  1,
  ({ deeds, state }, isOwn) => {
    const deed = { sabotage: 'works', rescue: 'helpedUp', hold: null, escape: null }[
      battleOf(state).goal?.kind ?? 'hold'
    ];
    return howMany(deeds, (each) => isOwn(each) && each.deed === deed);
  },
  ({ state }, _, count) =>
    battleOf(state).goal?.kind === 'rescue' ? `Got ${count} of the Downed up.` : `Wrecked ${count} of the works.`,
  'pilot',
);

const thief = amongMembers(
  'Stole a mech',
  1,
  ({ deeds }, isOwn) => howMany(deeds, (each) => isOwn(each) && each.deed === 'stole'),
  (_, __, count) => `Went on foot, and climbed into an enemy’s mech ${timesText(count)}.`,
  'pilot',
);

const hotTurns = ({ turns }: Played, isOwn: IsOwn): Played['turns'] =>
  turns.filter((turn) => isOwn(turn) && turn.overcharged);

const overcharger = amongMembers(
  'Overcharge paid',
  1,
  (game, isOwn) => totalOf(hotTurns(game, isOwn), 'dealt'),
  (game, isOwn, dealt) => {
    const [hot, all] = [hotTurns(game, isOwn).length, howMany(game.turns, isOwn)];
    return `Overcharged in ${hot} of ${counted(all, 'turn')}, and dealt ${dealt} damage in ${hot === 1 ? 'that one' : 'those'}.`;
  },
);

const hardToHurt = amongMembers(
  'Hard to hurt',
  3,
  (game, isOwn) => stoppedBy(game, isOwn).all,
  (game, isOwn, all) => {
    const { hull, dodged, braced } = stoppedBy(game, isOwn);
    const ways = Object.entries({ Hull: hull, dodging: dodged, 'Brace or a shield': braced });
    const parts = ways.flatMap(([way, amount]) => (amount > 0 ? [`${amount} by ${way}`] : []));
    return `Took ${damageOf(harmsTo(game, isOwn))} damage, and stopped ${parts.length > 1 ? `${all}: ` : ''}${listed(parts)}.`;
  },
);

const meltedDown = amongMembers(
  'Melted down',
  1,
  ({ losses }, isOwn) => howMany(losses, (loss) => isOwn(loss) && loss.how === 'meltdown'),
  ({ heat }, isOwn) => {
    const gained = heat.filter((each) => isOwn(each) && each.amount > 0);
    const own = damageOf(gained.filter(({ cause }) => cause === 'overcharge' || cause === 'self'));
    return `Ended a turn over its Heat Cap. It made ${own} Heat itself, and enemies gave it ${damageOf(gained) - own}.`;
  },
);

const firstLoss = ({ losses }: Played, isOwn: IsOwn): Played['losses'][number] | undefined =>
  losses.find((loss) => isOwn(loss) && loss.how !== 'meltdown');

const fellFirst = amongMembers(
  'Fell first',
  1,
  (game, isOwn) => {
    const loss = firstLoss(game, isOwn);
    return loss ? game.losses.length - game.losses.indexOf(loss) : 0;
  },
  (game, isOwn) => {
    const { how, round, source } = firstLoss(game, isOwn) ?? {};
    return how === 'taken' ? `Stolen by ${source} in round ${round}.` : `Destroyed in round ${round} (${source}).`;
  },
);

const traumasTo = (game: Played, isOwn: IsOwn): number =>
  howMany(harmsTo(game, isOwn), ({ trauma }) => trauma !== null);

const stripped = amongMembers(
  'Stripped by trauma',
  2,
  traumasTo,
  (_, __, lost) => `Lost ${lost} of its weapons and systems to heavy hits.`,
);

const idle = amongMembers(
  'Left AP unspent',
  4,
  unspentIn,
  (_, __, ap) => `Ended turns with ${ap} AP in hand, in all.`,
  'pilot',
);

const ownerOf = ({ state }: Played, { member, kind }: Party): string => {
  const own = member === null ? undefined : state.members[member];
  return own ? unitName(state, own.mech) : kind;
};

/** A kill weighs as it does in the lead. */
const hardestHitter =
  (title: string): Finder =>
  (game, side, pack) => {
    const all = harmsBy(game, side);
    const byWeapon = grouped(
      all.filter(({ item }) => item !== null),
      ({ by, item }) => `${by?.member ?? by?.kind} ${item}`,
    );
    const perKill = damagePerPoint(pack) * pack.numbers.duel.mechPoints;
    const best =
      most(
        [...byWeapon.values()],
        (harms) => damageOf(harms) + perKill * howMany(harms, ({ felled }) => felled !== null),
      ) ?? [];
    const { by, item } = best[0] ?? {};
    if (!by || !item) return null;
    const traumas = howMany(best, ({ trauma }) => trauma !== null);
    const feats = [
      `Dealt ${damageOf(best)} of its side’s ${damageOf(all)} damage`,
      traumas > 0 ? `caused ${counted(traumas, 'trauma')}` : '',
      victimsText(best) && `destroyed ${victimsText(best)}`,
    ];
    return {
      title,
      subject: itemName(pack, item),
      picture: item,
      side,
      owner: ownerOf(game, by),
      text: `${listed(feats.filter(Boolean))}.`,
    };
  };

/**
 * Two strengths and a weakness, or twice as many if there are so many. In a duel they are the winner's, or the leader's,
 * and the other side's. A battle's are all about the squad.
 */
export function findingsOf(pack: Pack, game: Played): Finding[] {
  const isDuel = game.state.mode === 'duel';
  const [first, second] = battleOf(game.state).score;
  const leader = (first - second || totalOf(game.swings, 'swing')) < 0 ? 1 : 0;
  const strong = isDuel ? (game.result?.winner ?? leader) : SQUAD;
  const found = (side: Side, ...finders: Finder[]): Finding[] =>
    finders.flatMap((find) => find(game, side, pack) ?? []);
  const strengths = found(
    strong,
    servedTheGoal,
    heldTerminals,
    hardestHitter('Hit hardest'),
    thief,
    overcharger,
    hardToHurt,
  );
  const weaknesses = [
    ...found(isDuel ? opponent(strong) : strong, meltedDown, fellFirst, stripped, idle),
    ...found(opponent(strong), hardestHitter('Hit back hardest')),
  ];
  const rows = strengths.length >= 4 && weaknesses.length >= 2 ? 2 : 1;
  const shown = strengths.slice(0, 2 * rows);
  return [...shown, ...weaknesses.slice(0, 3 * rows - shown.length)];
}
