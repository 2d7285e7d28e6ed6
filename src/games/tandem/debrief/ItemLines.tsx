import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import { indexOf } from '../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { counted, listed } from '../../../saves/words';
import { howMany } from '../../../sim/arithmetic';
import { LedgerLine } from '../../../ui/debrief/Ledger';
import { ItemIcon } from '../art/ItemIcon';
import type { Harm, Party, Played } from '../words/figures/played';
import { damageOf, isToEnemy, outcomes } from '../words/figures/sums';
import { itemName, orderName } from '../words/names';

interface ItemLinesProps {
  pack: Pack;
  game: Played;
  side: Side;
  isOwn: (party: Party | null) => boolean;
  /** What it is known to have set out with. Anything else has a line only once it is used. */
  systems: readonly string[];
  orders: readonly string[];
}

function harmText(harms: readonly Harm[]): string {
  const kills = harms.flatMap(({ destroyed }) => destroyed ?? []);
  const friendly = damageOf(harms.filter((harm) => !isToEnemy(harm)));
  const victims = kills.length > 3 ? counted(kills.length, 'mech') : listed(kills);
  return `${victims && ` Destroyed ${victims}.`}${friendly > 0 ? ` Its own side took ${friendly}.` : ''}`;
}

/** What each weapon and Order of a crew, or of a kind of enemy, did. */
export function ItemLines({ pack, game, side, isOwn, systems, orders }: ItemLinesProps): ReactNode {
  const [attacks, calls] = [game.attacks.filter(isOwn), game.calls.filter(isOwn)];
  const harms = game.harms.filter(({ by }) => isOwn(by));
  const [struck, called] = [
    harms.filter(({ cause }) => cause !== 'order'),
    harms.filter(({ cause }) => cause === 'order'),
  ];
  const weapons = new Set([
    ...systems.filter((id) => indexOf(pack).weapons.has(id)),
    ...attacks.map(({ weapon }) => weapon),
    ...struck.flatMap(({ item }) => item ?? []),
  ]);
  const weaponLines = [...weapons].map((id) => {
    const [made, done] = [attacks.filter(({ weapon }) => weapon === id), struck.filter(({ item }) => item === id)];
    const results = [
      counted(outcomes(made, 'directHit'), 'Direct Hit'),
      counted(outcomes(made, 'graze'), 'graze'),
      ...(outcomes(made, 'miss') > 0 ? [`${outcomes(made, 'miss')} wasted`] : []),
    ];
    const figure = made.length + done.length > 0 ? `dealt ${damageOf(done.filter(isToEnemy))}` : 'never used';
    return (
      <LedgerLine
        key={id}
        icon={<ItemIcon pack={pack} id={id} side={side} />}
        name={itemName(pack, id)}
        figure={figure}
      >
        {made.length > 0 && `${listed(results)}.`}
        {harmText(done)}
      </LedgerLine>
    );
  });
  const orderLines = [...new Set([...orders, ...calls.map(({ order }) => order)])].map((id) => {
    const [times, bought] = [howMany(calls, ({ order }) => order === id), howMany(orders, (order) => order === id)];
    const done = called.filter(({ item }) => item === id);
    const strikes = times > 0 && indexOf(pack).orders.get(id)?.effect === 'strike';
    const use = times === 0 ? 'never called' : `called ${times}${bought >= times ? ` of ${bought}` : ''}`;
    return (
      <LedgerLine
        key={`order ${id}`}
        icon={<ItemIcon pack={pack} id={id} side={side} order />}
        name={orderName(pack, id)}
        figure={use}
      >
        {strikes && `Dealt ${damageOf(done.filter(isToEnemy))}.`}
        {harmText(done)}
      </LedgerLine>
    );
  });
  return [...weaponLines, ...orderLines];
}
