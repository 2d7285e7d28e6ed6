import { distance, type Hex, offsetBetween } from '../../../engine/core/hex';
import { holderOf } from '../../../engine/overcharge/actions/interact';
import { isRough } from '../../../engine/overcharge/board/space';
import { battleOf } from '../../../engine/overcharge/model/state';
import { hpLeft, isMech, type Unit } from '../../../engine/overcharge/model/unit';
import { boardIn, type Scene } from '../../../engine/overcharge/scene';
import { heatCapOf } from '../../../engine/overcharge/unit/stats';
import { hexes } from '../../../saves/words';
import { conditionsOf } from './conditions';
import { hazardText, terrainText, thingText } from './ground';
import { TERRAIN_NAMES, THING_NAMES } from './labels';
import { hexName, itemName, sideName } from './names';

const POINTS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

/** Such as "4 hexes north-east". */
export function bearingText(from: Hex, to: Hex): string {
  if (from === to) return 'here';
  const { q, r } = offsetBetween(from, to);
  const eighths = Math.round(Math.atan2(r * Math.sqrt(0.75), q + r / 2) / (Math.PI / 4));
  return `${hexes(distance(from, to))} ${POINTS.at(eighths)}`;
}

/** All that a token shows of how its unit stands. */
export function standingText(scene: Scene, unit: Unit): string {
  const heat = isMech(unit) ? [`Heat ${unit.heat} of ${heatCapOf(scene, unit)}`] : [];
  const conditions = conditionsOf(scene, unit).map(({ label }) => label);
  return [`${hpLeft(unit)} of ${unit.spec.hp} HP`, ...heat, ...conditions].join(', ');
}

/** Such as "Door, shut" or "Terminal, held by Ember". Null for cargo that is taken, and for works that are wrecked. */
export function thingTitle(scene: Scene, number: number): string | null {
  const { open, gone } = battleOf(scene.state).ground;
  const kind = boardIn(scene).things[number]?.kind;
  const holder = holderOf(scene, number);
  if (!kind || gone.includes(number)) return null;
  if (kind === 'door') return `${THING_NAMES.door}, ${open.includes(number) ? 'open' : 'shut'}`;
  return holder === null ? THING_NAMES[kind] : `${THING_NAMES[kind]}, held by ${sideName(scene.state, holder)}`;
}

/** What a hex is and what lies on it, a line each. */
export function groundFacts(scene: Scene, at: Hex): string[] {
  const { pack, state } = scene;
  const { terrain, height, hazards, things } = boardIn(scene);
  const [kind, hazard] = [terrain[at] ?? 'open', hazards[at]];
  const isWreck = kind !== 'rough' && isRough(scene, at);
  const name = hazard?.name ?? (isWreck ? 'Wreck' : TERRAIN_NAMES[kind.endsWith('Deployment') ? 'open' : kind]);
  return [
    `${hexName(at)}: ${name}${height[at] ? `, level ${height[at]}` : ''}`,
    terrainText(pack, isWreck ? 'rough' : kind),
    hazard ? hazardText(pack, hazard) : '',
    ...things.map((thing, number) => {
      const title = thing.hex === at && thingTitle(scene, number);
      return title ? `${title}. ${thingText(pack, thing, state.mode)}` : '';
    }),
    ...state.units.flatMap(({ gear }) =>
      gear.map(({ item, thrownTo }) => (thrownTo === at ? `A thrown ${itemName(pack, item)} lies here.` : '')),
    ),
  ].filter((line) => line !== '');
}
